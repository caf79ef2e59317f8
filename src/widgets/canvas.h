#pragma once

#include "widgets/painting.h"

#include <QWidget>

namespace lastpick {

/// A widget that only shows a drawing, so that a picture needs no class of its own.
class Canvas : public QWidget {
public:
    using QWidget::QWidget;

    /// Shows a drawing, which would like a size of so many units and must own what it captures.
    void present(Drawing drawing, QSizeF units)
    {
        m_drawing = std::move(drawing);
        if (std::exchange(m_units, units) != units)
            updateGeometry();
        update();
    }

    /// The size that the drawing would like.
    [[nodiscard]] QSize sizeHint() const override { return (m_units * theme().unit).toSize(); }

protected:
    /// Has the drawing fill the widget.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_drawing)
            m_drawing(painter, rect());
    }

private:
    Drawing m_drawing;
    QSizeF m_units;
};

} // namespace lastpick

#pragma once

#include "widgets/avatar.h"

#include <QWidget>

namespace lastpick {

/// The disc that a player will be known by, which follows the name as it is typed.
class NameFace : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows that face.
    void present(const Avatar& avatar);
    /// As big as on a tile.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the disc in the middle.
    void paintEvent(QPaintEvent* event) override;

private:
    Avatar m_avatar;
};

} // namespace lastpick

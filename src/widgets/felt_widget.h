#pragma once

#include "widgets/theme.h"

#include <QPixmap>
#include <QWidget>

namespace lastpick {

/// A widget that is covered with a game's felt, and gives its children the colours that suit that.
class FeltWidget : public QWidget {
public:
    /// A widget with black felt, until it is given another.
    explicit FeltWidget(QWidget* parent);

protected:
    /// Covers the widget with another felt.
    void setFelt(const Felt& felt);
    /// Draws the felt.
    void paintEvent(QPaintEvent* event) override;
    /// Follows a new theme.
    void changeEvent(QEvent* event) override;

private:
    Felt m_felt;
    /// Some of the felt's lines of pixels. The gradient is too slow to draw in full.
    QPixmap m_lines;
};

} // namespace lastpick

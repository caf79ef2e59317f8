#pragma once

#include <QWidget>

namespace lastpick {

class GameView;

/// One of the window's pages. It is built when first shown, and dropped when the player changes.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The table on show, which gets the digits and the Move menu's commands; or null.
    [[nodiscard]] virtual GameView* gameView() const = 0;
    /// Gives the keyboard to whatever the person would use next.
    virtual void takeFocus() = 0;
};

} // namespace lastpick

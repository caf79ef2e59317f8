#pragma once

namespace lastpick {

namespace Ui {
class MainWindow;
}

/// Gives each entry of the menus its role, and its keys: the platform's own, where it has some.
void assignShortcuts(const Ui::MainWindow& menus);

} // namespace lastpick

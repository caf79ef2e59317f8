#pragma once

// The parts of the menus that the form cannot hold: each platform's keys, colours and languages.

#include "widgets/appearance.h"

#include <QObject>

class QMenu;

namespace lastpick {

namespace Ui {
class MainWindow;
}

/// Gives each entry of the menus its role, and its keys: the platform's own, where it has some.
void assignShortcuts(const Ui::MainWindow& menus);

/// Fills the menus of colours and languages. Each is filled as it opens: the name of Chinese alone
/// would otherwise load a font at every start.
class ViewMenus : public QObject {
    Q_OBJECT

public:
    /// Serves the two menus, and belongs to the first.
    ViewMenus(QMenu& colours, QMenu& language, Appearance& appearance);

private:
    /// Lists light, dark and the system's choice.
    void fillColours(QMenu& menu);
    /// Lists the system's language and the five catalogues.
    void fillLanguages(QMenu& menu);

    Appearance& m_appearance;
};

} // namespace lastpick

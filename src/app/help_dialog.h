#pragma once

#include <QDialog>

class QMenuBar;

namespace lastpick {

/// The full rules of every game, how to play them here, and every key.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes the list of shortcuts from the menus, so that it cannot go stale.
    HelpDialog(const QMenuBar& menus, QWidget* parent);

    /// What the program is, and its version.
    [[nodiscard]] static QString about();

private:
    /// The rules of every game, and the house rules.
    static QString rulesSections();
    /// How to move, and who can be played against.
    static QString playingSections();
    /// The help on offer, and what counts.
    static QString coachSections();
    /// The keys of the table, and the menus' shortcuts.
    static QString keysSection(const QMenuBar& menus);
};

/// Opens the About box.
void showAbout(QWidget& parent);

} // namespace lastpick

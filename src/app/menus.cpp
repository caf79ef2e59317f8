#include "app/menus.h"

#include "ui_main_window.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>

namespace lastpick {
namespace {

/// Gives an entry the platform's keys for a command, or the given ones where it has none.
void bindKeys(QAction* action, QKeySequence::StandardKey command, QKeyCombination otherwise)
{
    const QList<QKeySequence> keys = QKeySequence::keyBindings(command);
    // Some platforms know only a media key for a command, which few keyboards have.
    const bool isTypable = !keys.isEmpty()
                           && (keys.first()[0].keyboardModifiers() != Qt::NoModifier
                               || keys.first()[0].key() == otherwise.key());
    action->setShortcuts(isTypable ? keys : QList{QKeySequence(otherwise)});
}

/// Stops macOS from moving an entry for what its text seems to mean: in Chinese, it would take
/// "Set up" for the program's preferences.
void keepEntriesInPlace(const QMenuBar& bar)
{
    for (const QMenu* menu : bar.findChildren<QMenu*>()) {
        for (QAction* entry : menu->actions()) {
            if (entry->menuRole() == QAction::TextHeuristicRole)
                entry->setMenuRole(QAction::NoRole);
        }
    }
}

/// Makes an entry one of the four through which the fields of a Mac's file panels get their keys.
/// Qt knows these by their text alone, so the text comes from Qt's own catalogue.
void makeEditingEntry(QAction* entry, const char* text, QKeySequence::StandardKey command)
{
    entry->setText(QCoreApplication::translate("QCocoaMenuItem", text));
    entry->setMenuRole(QAction::TextHeuristicRole);
    entry->setShortcuts(command);
    entry->setVisible(true);
}

/// Gives the commands that every program has the keys that the system uses for them.
void assignStandardKeys(const Ui::MainWindow& menus)
{
    bindKeys(menus.newGameAction, QKeySequence::New, Qt::CTRL | Qt::Key_N);
    bindKeys(menus.openAction, QKeySequence::Open, Qt::CTRL | Qt::Key_O);
    bindKeys(menus.saveAction, QKeySequence::Save, Qt::CTRL | Qt::Key_S);
    bindKeys(menus.copyAction, QKeySequence::Copy, Qt::CTRL | Qt::Key_C);
    bindKeys(menus.pasteAction, QKeySequence::Paste, Qt::CTRL | Qt::Key_V);
    bindKeys(menus.quitAction, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
    bindKeys(menus.undoAction, QKeySequence::Undo, Qt::CTRL | Qt::Key_Z);
    bindKeys(menus.redoAction, QKeySequence::Redo, Qt::CTRL | Qt::Key_Y);
    bindKeys(menus.helpAction, QKeySequence::HelpContents, Qt::Key_F1);
}

/// Changes what would be foreign on a Mac, or would not work there.
void adaptToMac(const Ui::MainWindow& menus)
{
    makeEditingEntry(menus.cutAction, "Cut", QKeySequence::Cut);
    makeEditingEntry(menus.copyAction, "Copy", QKeySequence::Copy);
    makeEditingEntry(menus.pasteAction, "Paste", QKeySequence::Paste);
    makeEditingEntry(menus.selectAllAction, "Select All", QKeySequence::SelectAll);
    menus.fullScreenAction->setShortcuts(QKeySequence::FullScreen);
    // Its menu bar knows no limits to a shortcut, and would take a bare Return or Esc from a field.
    menus.endTurnAction->setShortcut(Qt::CTRL | Qt::Key_Return);
    menus.cancelAction->setShortcut(Qt::CTRL | Qt::Key_Period);
}

/// Empties a menu, and returns a group for the entries of which one can be chosen.
QActionGroup& restart(QMenu& menu)
{
    menu.clear();
    auto* group = menu.findChild<QActionGroup*>();
    return group != nullptr ? *group : *new QActionGroup(&menu);
}

/// Adds one entry of a group.
QAction* addOption(QMenu& menu, QActionGroup& group, const QString& text)
{
    QAction* action = group.addAction(menu.addAction(text));
    action->setCheckable(true);
    action->setMenuRole(QAction::NoRole);
    return action;
}

} // namespace

void assignShortcuts(const Ui::MainWindow& menus)
{
    assignStandardKeys(menus);
    menus.fullScreenAction->setShortcut(Qt::Key_F11);
    menus.setupAction->setShortcut(Qt::CTRL | Qt::Key_E);
    menus.playersAction->setShortcut(Qt::CTRL | Qt::Key_U);
    menus.statisticsAction->setShortcut(Qt::CTRL | Qt::Key_I);
    menus.hintAction->setShortcut(Qt::Key_H);
    menus.secretAction->setShortcut(Qt::CTRL | Qt::Key_G);
    menus.sticksAction->setShortcut(Qt::CTRL | Qt::Key_1);
    menus.candyAction->setShortcut(Qt::CTRL | Qt::Key_2);
    menus.learnAction->setShortcut(Qt::CTRL | Qt::Key_3);
    menus.teacherAction->setShortcut(Qt::CTRL | Qt::Key_6);
    menus.labAction->setShortcut(Qt::CTRL | Qt::Key_4);
    menus.moreAction->setShortcut(Qt::CTRL | Qt::Key_5);
    // The table reads these two keys itself, so that fields and lists keep theirs. The form limits
    // the shortcuts to the open menu, where they serve as a reminder.
    menus.endTurnAction->setShortcut(Qt::Key_Return);
    menus.cancelAction->setShortcut(Qt::Key_Escape);
    keepEntriesInPlace(*menus.menuBar);
    if (QGuiApplication::platformName() == "cocoa")
        adaptToMac(menus);
}

ViewMenus::ViewMenus(QMenu& colours, QMenu& language, Appearance& appearance)
    : QObject(&colours), m_appearance(appearance)
{
    connect(&colours, &QMenu::aboutToShow, this, [this, &colours] { fillColours(colours); });
    connect(&language, &QMenu::aboutToShow, this, [this, &language] { fillLanguages(language); });
    // A native menu bar would not open an empty menu.
    colours.addAction(QString());
    language.addAction(QString());
}

void ViewMenus::fillColours(QMenu& menu)
{
    QActionGroup& group = restart(menu);
    const std::array options{std::pair{ColourChoice::System, tr("Same as the &system")},
                             std::pair{ColourChoice::Light, tr("&Light")},
                             std::pair{ColourChoice::Dark, tr("&Dark")}};
    for (const auto& option : options) {
        QAction* action = addOption(menu, group, option.second);
        action->setChecked(option.first == m_appearance.colours());
        connect(action, &QAction::triggered, this,
                [this, option] { m_appearance.setColours(option.first); });
    }
}

void ViewMenus::fillLanguages(QMenu& menu)
{
    QActionGroup& group = restart(menu);
    const auto add = [&](Language language, const QString& name) {
        QAction* action = addOption(menu, group, name);
        action->setChecked(language == m_appearance.language());
        // A dialog keeps the words that it opened with, and macOS leaves the menus within reach.
        action->setEnabled(QGuiApplication::modalWindow() == nullptr);
        connect(action, &QAction::triggered, this,
                [this, language] { m_appearance.setLanguage(language); });
    };
    add(Language::System, tr("Same as the &system"));
    for (const Language language : languages)
        add(language, nativeName(language));
}

} // namespace lastpick

// The window's menus: their keys, and what they do. main_window.cpp has its life and layout.

#include "app/help_dialog.h"
#include "app/main_window.h"
#include "play/ui/game_page.h"
#include "play/ui/game_view.h"
#include "play/ui/setup_sheet.h"
#include "play/ui/statistics_dialog.h"
#include "players/ui/players_sheet.h"
#include "widgets/prompts.h"

#include <QActionGroup>
#include <QClipboard>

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

/// Has a menu filled anew each time that it opens. The name of Chinese alone would otherwise load a
/// font at every start.
void fillOnOpening(QMenu* menu, const std::function<void(QActionGroup&)>& fill)
{
    menu->addAction(QString()); // A native menu bar would not open an empty menu.
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill, group = new QActionGroup(menu)] {
        qDeleteAll(menu->actions());
        fill(*group);
        menu->addActions(group->actions());
    });
}

/// Adds an entry to a group of which one is ticked.
void addOption(QActionGroup& group, const QString& text, bool isTicked,
               const std::function<void()>& choose)
{
    QAction* option = group.addAction(text);
    option->setCheckable(true);
    option->setChecked(isTicked);
    option->setMenuRole(QAction::NoRole);
    QObject::connect(option, &QAction::triggered, option, choose);
}

} // namespace

void MainWindow::assignShortcuts()
{
    const Ui::MainWindow& menus = m_ui;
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
    // The game view reads these two keys itself, so that fields and lists keep theirs. The form
    // limits the shortcuts to the open menu, where they serve as a reminder.
    menus.endTurnAction->setShortcut(Qt::Key_Return);
    menus.cancelAction->setShortcut(Qt::Key_Escape);
    keepEntriesInPlace(*menus.menuBar);
    if (QGuiApplication::platformName() == "cocoa")
        adaptToMac(menus);
}

void MainWindow::connectGameMenu()
{
    FilesAndCodes* files = m_filesAndCodes.get();
    onTrigger(m_ui.newGameAction, [this] { m_pages->model().newGame(); });
    onTrigger(m_ui.setupAction, [this] { openSetup(); });
    onTrigger(m_ui.playersAction, [this] { openPlayers(); });
    onTrigger(m_ui.openAction, [files] { files->askToOpen(); });
    onTrigger(m_ui.saveAction, [files] { files->askToSave(); });
    onTrigger(m_ui.copyAction, [files] { files->copyPosition(); });
    onTrigger(m_ui.pasteAction, [files] { files->take(QGuiApplication::clipboard()->mimeData()); });
    onTrigger(m_ui.statisticsAction, [this] { openStatistics(); });
    connect(m_ui.quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui.statisticsButton, &Button::clicked, m_ui.statisticsAction, &QAction::trigger);
    connect(m_ui.playerChip, &Button::clicked, m_ui.playersAction, &QAction::trigger);
}

void MainWindow::connectSchool()
{
    onTrigger(m_ui.handInAction, [this] { m_school->askToHandIn(); });
    onTrigger(m_ui.teacherAction, [this] { m_school->openTeacherPage(); });
    connect(m_school.get(), &SchoolFeatures::sheetOpened, this, &MainWindow::watch);
    connect(m_ui.pairButton, &Button::clicked, this, [this] {
        watch(new PlayersSheet(m_session, PlayersSheet::Purpose::Pair, m_session.who().classId,
                               m_ui.central));
    });
}

void MainWindow::connectMoveMenu()
{
    const auto onView = [this](void (GameView::*command)()) {
        return [this, command] {
            if (GameView* view = m_pages->page().gameView())
                (view->*command)();
        };
    };
    onTrigger(m_ui.endTurnAction, onView(&GameView::endTurn));
    onTrigger(m_ui.cancelAction, onView(&GameView::cancel));
    // The Lab puts a round in the place of its view without turning a page.
    connect(m_ui.moveMenu, &QMenu::aboutToShow, this, &MainWindow::updateActions);
    onTrigger(m_ui.undoAction, [this] { m_pages->model().undo(); });
    onTrigger(m_ui.redoAction, [this] { m_pages->model().redo(); });
    onTrigger(m_ui.hintAction, [this] { m_pages->gamePage()->play().hint(); });
}

void MainWindow::connectViewMenu()
{
    connect(m_ui.tabs, &OptionBar::chosen, this,
            [this](int index) { m_pages->turnTo(static_cast<PageId>(index)); });
    connect(m_ui.tabs, &OptionBar::pressedAgain, m_pages, &Pages::showTopOfTab);
    onTrigger(m_ui.sticksAction, [this] { m_pages->turnTo(PageId::Sticks); });
    onTrigger(m_ui.candyAction, [this] { m_pages->turnTo(PageId::Candy); });
    onTrigger(m_ui.moreAction, [this] { m_pages->turnTo(PageId::More); });
    onTrigger(m_ui.learnAction, [this] { m_pages->turnTo(PageId::Learn); });
    onTrigger(m_ui.labAction, [this] { m_pages->turnTo(PageId::Lab); });
    connect(m_ui.secretAction, &QAction::triggered, this, [this](bool isOn) {
        m_pages->model().setSecretView(isOn ? SecretView::Shown : SecretView::Hidden);
    });
    connect(m_ui.fullScreenAction, &QAction::triggered, this, &MainWindow::toggleFullScreen);
    m_ui.fullScreenAction->setChecked(isFullScreen());
    m_ui.motionAction->setChecked(m_appearance.chosenMotion() == Motion::On);
    connect(m_ui.motionAction, &QAction::triggered, this,
            [this](bool isOn) { m_appearance.setMotion(isOn ? Motion::On : Motion::Off); });
    fillOnOpening(m_ui.coloursMenu, [this](QActionGroup& group) { listColours(group); });
    fillOnOpening(m_ui.languageMenu, [this](QActionGroup& group) { listLanguages(group); });
    onTrigger(m_ui.helpAction, [this] { openDialog(new HelpDialog(*menuBar(), this)); });
    onTrigger(m_ui.aboutAction, [this] { showAbout(*this); });
}

void MainWindow::listColours(QActionGroup& group)
{
    const auto add = [&](ColourChoice colours, const QString& name) {
        addOption(group, name, colours == m_appearance.colours(),
                  [this, colours] { m_appearance.setColours(colours); });
    };
    add(ColourChoice::System, tr("Same as the &system"));
    add(ColourChoice::Light, tr("&Light"));
    add(ColourChoice::Dark, tr("&Dark"));
}

void MainWindow::listLanguages(QActionGroup& group)
{
    const auto add = [&](Language language, const QString& name) {
        addOption(group, name, language == m_appearance.language(),
                  [this, language] { m_appearance.setLanguage(language); });
    };
    add(Language::System, tr("Same as the &system"));
    for (const Language language : languages)
        add(language, nativeName(language));
    // A dialog keeps the words that it opened with, and macOS leaves the menus within reach.
    group.setEnabled(QGuiApplication::modalWindow() == nullptr);
}

void MainWindow::onTrigger(QAction* action, const std::function<void()>& command)
{
    connect(action, &QAction::triggered, this, [this, command] {
        m_pages->page().takeFocus();
        command();
    });
}

void MainWindow::openSetup()
{
    if (!m_pages->isEnabled())
        return;
    const auto* sheet = new SetupSheet(m_session, m_pages->model().kind(), m_dice, m_ui.central);
    connect(sheet, &SetupSheet::started, this, [this](const Setup& setup) {
        m_session.player().model(setup.start.rules.kind).start(setup);
        m_pages->turnTo(setup.start.rules.kind);
    });
    watch(sheet);
}

void MainWindow::openStatistics()
{
    auto* dialog = new StatisticsDialog(m_session, m_pages->model().kind(), this);
    connect(dialog, &StatisticsDialog::gameWanted, this, [this](GameKind kind, Level level) {
        // A sheet that is open goes first, as it keeps the pages from being played.
        closeSheets(*m_ui.central);
        m_session.player().model(kind).playAgainst(level);
        m_pages->turnTo(kind);
    });
    openDialog(dialog);
}

void MainWindow::openPlayers(const QString& classId)
{
    watch(new PlayersSheet(m_session, PlayersSheet::Purpose::Play, classId, m_ui.central));
}

void MainWindow::watch(const Sheet* sheet)
{
    updateActions();
    connect(sheet, &Sheet::closed, this, [this] {
        updateActions();
        m_pages->page().takeFocus();
    });
}

void MainWindow::updateActions()
{
    // A sheet disables the pages, and with them every command that would change one.
    const bool isFree = m_pages->isEnabled();
    const bool isGame = isFree && m_pages->gamePage() != nullptr;
    const GameModel& model = m_pages->model();
    for (QAction* action :
         {m_ui.playersAction, m_ui.openAction, m_ui.pasteAction, m_ui.sticksAction,
          m_ui.candyAction, m_ui.moreAction, m_ui.learnAction, m_ui.labAction, m_ui.handInAction})
        action->setEnabled(isFree);
    for (QAction* action : {m_ui.endTurnAction, m_ui.cancelAction})
        action->setEnabled(isFree && m_pages->page().gameView() != nullptr);
    for (QAction* action : {m_ui.newGameAction, m_ui.setupAction, m_ui.saveAction, m_ui.copyAction})
        action->setEnabled(isGame);
    m_ui.statisticsAction->setEnabled(!m_school->isTeacherPageOpen());
    m_ui.languageMenu->setEnabled(!m_school->isTeacherPageOpen());
    m_ui.undoAction->setEnabled(isGame && model.canUndo());
    m_ui.redoAction->setEnabled(isGame && model.canRedo());
    m_ui.hintAction->setEnabled(isGame && m_pages->gamePage()->play().canHint());
    m_ui.secretAction->setEnabled(isGame && model.match().hints == Hints::On);
    m_ui.secretAction->setChecked(isGame && model.secretView() == SecretView::Shown);
}

} // namespace lastpick

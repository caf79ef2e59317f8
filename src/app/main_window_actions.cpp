// What the window's menus do. main_window.cpp has its life and layout.

#include "app/help_dialog.h"
#include "app/main_window.h"
#include "app/menus.h"
#include "play/ui/game_page.h"
#include "play/ui/game_view.h"
#include "play/ui/setup_sheet.h"
#include "play/ui/statistics_dialog.h"
#include "players/ui/players_sheet.h"
#include "ui_main_window.h"
#include "widgets/prompts.h"

#include <QClipboard>

namespace lastpick {

void MainWindow::connectGameMenu()
{
    FilesAndCodes* files = m_filesAndCodes.get();
    onTrigger(m_ui->newGameAction, [this] { m_pages->model().newGame(); });
    onTrigger(m_ui->setupAction, [this] { openSetup(); });
    onTrigger(m_ui->playersAction, [this] { openPlayers(); });
    onTrigger(m_ui->openAction, [files] { files->askToOpen(); });
    onTrigger(m_ui->saveAction, [files] { files->askToSave(); });
    onTrigger(m_ui->copyAction, [files] { files->copyPosition(); });
    onTrigger(m_ui->pasteAction,
              [files] { files->take(QGuiApplication::clipboard()->mimeData()); });
    onTrigger(m_ui->statisticsAction, [this] { openStatistics(); });
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->statisticsButton, &Button::clicked, m_ui->statisticsAction, &QAction::trigger);
    connect(m_ui->playerChip, &Button::clicked, m_ui->playersAction, &QAction::trigger);
}

void MainWindow::connectSchool()
{
    onTrigger(m_ui->handInAction, [this] { m_school->askToHandIn(); });
    onTrigger(m_ui->teacherAction, [this] { m_school->openTeacherPage(); });
    connect(m_school.get(), &SchoolFeatures::sheetOpened, this, &MainWindow::watch);
    connect(m_ui->pairButton, &Button::clicked, this, [this] {
        watch(new PlayersSheet(m_session, PlayersSheet::Purpose::Pair, m_session.who().classId,
                               m_ui->central));
    });
}

void MainWindow::connectMoveMenu()
{
    const auto onTable = [this](void (GameView::*command)()) {
        return [this, command] {
            if (GameView* table = m_pages->page().gameView())
                (table->*command)();
        };
    };
    onTrigger(m_ui->endTurnAction, onTable(&GameView::endTurn));
    onTrigger(m_ui->cancelAction, onTable(&GameView::cancel));
    onTrigger(m_ui->undoAction, [this] { m_pages->model().undo(); });
    onTrigger(m_ui->redoAction, [this] { m_pages->model().redo(); });
    onTrigger(m_ui->hintAction, [this] { m_pages->gamePage()->play().hint(); });
}

void MainWindow::connectViewMenu()
{
    const auto turn = [this](int index) { m_pages->turnTo(static_cast<PageId>(index)); };
    connect(m_ui->tabs, &OptionBar::chosen, this, turn);
    // From one of the more games, its own tab leads back to the cards.
    connect(m_ui->tabs, &OptionBar::clicked, this, turn);
    onTrigger(m_ui->sticksAction, [this] { m_pages->turnTo(PageId::Sticks); });
    onTrigger(m_ui->candyAction, [this] { m_pages->turnTo(PageId::Candy); });
    onTrigger(m_ui->moreAction, [this] { m_pages->turnTo(PageId::More); });
    onTrigger(m_ui->learnAction, [this] { m_pages->turnTo(PageId::Learn); });
    onTrigger(m_ui->labAction, [this] { m_pages->turnTo(PageId::Lab); });
    connect(m_ui->secretAction, &QAction::triggered, this, [this](bool isOn) {
        m_pages->model().setSecretView(isOn ? SecretView::Shown : SecretView::Hidden);
    });
    connect(m_ui->fullScreenAction, &QAction::triggered, this, &MainWindow::toggleFullScreen);
    m_ui->fullScreenAction->setChecked(isFullScreen());
    m_ui->motionAction->setChecked(m_appearance.chosenMotion() == Motion::On);
    connect(m_ui->motionAction, &QAction::triggered, this,
            [this](bool isOn) { m_appearance.setMotion(isOn ? Motion::On : Motion::Off); });
    new ViewMenus(*m_ui->coloursMenu, *m_ui->languageMenu, m_appearance);
    onTrigger(m_ui->helpAction, [this] { openDialog(new HelpDialog(*menuBar(), this)); });
    onTrigger(m_ui->aboutAction, [this] { showAbout(*this); });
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
    const auto* sheet = new SetupSheet(m_session, m_pages->model().kind(), m_dice, m_ui->central);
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
        closeSheets(*m_ui->central);
        m_session.player().model(kind).playAgainst(level);
        m_pages->turnTo(kind);
    });
    openDialog(dialog);
}

void MainWindow::openPlayers(const QString& classId)
{
    watch(new PlayersSheet(m_session, PlayersSheet::Purpose::Play, classId, m_ui->central));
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
         {m_ui->playersAction, m_ui->openAction, m_ui->pasteAction, m_ui->endTurnAction,
          m_ui->cancelAction, m_ui->sticksAction, m_ui->candyAction, m_ui->moreAction,
          m_ui->learnAction, m_ui->labAction, m_ui->handInAction})
        action->setEnabled(isFree);
    for (QAction* action :
         {m_ui->newGameAction, m_ui->setupAction, m_ui->saveAction, m_ui->copyAction})
        action->setEnabled(isGame);
    m_ui->statisticsAction->setEnabled(!m_school->isTeacherPageOpen());
    m_ui->languageMenu->setEnabled(!m_school->isTeacherPageOpen());
    m_ui->undoAction->setEnabled(isGame && model.canUndo());
    m_ui->redoAction->setEnabled(isGame && model.canRedo());
    m_ui->hintAction->setEnabled(isGame && m_pages->gamePage()->play().canHint());
    m_ui->secretAction->setEnabled(isGame && model.match().hints == Hints::On);
    m_ui->secretAction->setChecked(isGame && model.secretView() == SecretView::Shown);
}

} // namespace lastpick

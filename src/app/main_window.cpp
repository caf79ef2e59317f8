// The window's life and layout. main_window_menus.cpp has its menus.

#include "app/main_window.h"

#include "app/last_save.h"
#include "play/ui/game_view.h"
#include "play/ui/setup_sheet.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QCloseEvent>
#include <QDialog>
#include <QScreen>
#include <QTimer>

namespace lastpick {

MainWindow::MainWindow(Session& session, Appearance& appearance, Seed seed)
    : m_session(session), m_appearance(appearance), m_dice(seed),
      m_pages(new Pages(session, appearance, seed, this)), m_lastSave(new LastSave(session, *this))
{
    restorePlace();
    // Under Wine at least, the full screen holds only for a window that is on show already.
    if (isFullScreen()) {
        setWindowState(windowState() & Qt::WindowMaximized);
        QTimer::singleShot(0, this, &MainWindow::toggleFullScreen);
    }
    appearance.scaleTo(size());
    m_ui.setupUi(this);
    auto* bar = new NoticeBar(m_ui.central);
    m_ui.layout->addWidget(bar);
    m_ui.layout->addWidget(m_pages, 1);
    m_school = std::make_unique<SchoolFeatures>(session, appearance, *m_pages, *bar, seed);
    m_filesAndCodes = std::make_unique<FilesAndCodes>(session, *m_pages, *bar, *m_school);
    m_notices = std::make_unique<SessionNotices>(session, *m_pages, *bar);

    showNames();
    assignShortcuts();
    connectGameMenu();
    connectSchool();
    connectMoveMenu();
    connectViewMenu();
    connect(m_pages, &Pages::turned, this, &MainWindow::followPage);
    connect(m_pages, &Pages::setupWanted, this, &MainWindow::openSetup);
    connect(m_pages, &Pages::playersWanted, this, [this] { openPlayers(); });
    connect(bar, &NoticeBar::answered, this, [this] { m_pages->page().takeFocus(); });
    connectSession();
}

MainWindow::~MainWindow()
{
    hide();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(this);
        showNames();
        assignShortcuts();
    }
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.refresh();
    if (event->type() == QEvent::WindowStateChange && isVisible())
        m_ui.fullScreenAction->setChecked(isFullScreen());
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_appearance.scaleTo(size());
    m_ui.topBar->setContentsMargins(theme().em(0.7), 0, theme().em(0.7), theme().em(0.3));
    QMainWindow::resizeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    GameView* view = m_pages->isEnabled() ? m_pages->page().gameView() : nullptr;
    if (!view || !view->playDigit(*event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (isFullScreen())
        setWindowState(m_framedState | Qt::WindowFullScreen);
    m_session.settings().set(choices::geometry, saveGeometry().toHex());
    event->setAccepted(m_lastSave->allowsClosing());
}

void MainWindow::connectSession()
{
    connect(&m_session, &Session::aboutToSwitch, this, &MainWindow::closePlayersDialogs);
    connect(&m_session, &Session::switched, this, &MainWindow::showNames);
    // Dropping the last player's pages has sent the keyboard to the tabs.
    connect(&m_session, &Session::switched, this, [this] { m_pages->page().takeFocus(); });
    connect(&m_session, &Session::paired, this, &MainWindow::showPair);
    connect(&m_session.roster(), &Roster::changed, this, &MainWindow::showNames);
}

void MainWindow::closePlayersDialogs()
{
    // The teacher's dialogs are about the class, whoever is playing.
    if (m_school->isTeacherPageOpen())
        return;
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        dialog->reject();
    for (Sheet* sheet : findChildren<SetupSheet*>())
        sheet->close();
}

void MainWindow::followPage()
{
    // Someone stepping through the tabs with the arrow keys stays on them.
    const bool isOnTabs = m_ui.tabs->isAncestorOf(focusWidget()) && isKeyboardInUse();
    m_ui.tabs->setCurrent(static_cast<int>(m_pages->id()));
    disconnect(m_modelConnection);
    m_modelConnection =
        connect(&m_pages->model(), &GameModel::changed, this, &MainWindow::updateActions);
    if (isVisible())
        m_session.player().work().sync();
    updateActions();
    showPair();
    if (!isOnTabs)
        m_pages->page().takeFocus();
}

void MainWindow::showNames()
{
    const QStringList titles{RulesText::gameName(GameKind::Sticks),
                             RulesText::gameName(GameKind::Candy), tr("More games"), tr("Learn"),
                             tr("Lab")};
    const std::array actions{m_ui.sticksAction, m_ui.candyAction, m_ui.moreAction, m_ui.learnAction,
                             m_ui.labAction};
    m_ui.tabs->setOptions(titles);
    for (int index = 0; index < titles.size(); ++index)
        actions.at(index)->setText(titles[index]);
    m_ui.playerChip->present(m_session.who());
    showPair();
}

void MainWindow::showPair()
{
    const std::optional<PlayerInfo> partner = m_session.partner();
    const QString name = partner.value_or(PlayerInfo{}).name;
    const QString cut = fontMetrics().elidedText(name, Qt::ElideRight, theme().em(4));
    //: A button in the bar. Keep it short.
    m_ui.pairButton->setPlainText(partner ? "+ " + cut : tr("Pair up"));
    //: %1 is a player's name.
    m_ui.pairButton->setAccessibleName(partner ? tr("With %1").arg(name) : QString());
    m_ui.pairButton->setVisible(m_pages->count() > 0 && m_pages->gamePage() == nullptr);
}

void MainWindow::toggleFullScreen()
{
    if (!isFullScreen())
        m_framedState = windowState() & Qt::WindowMaximized;
    setWindowState(isFullScreen() ? m_framedState : m_framedState | Qt::WindowFullScreen);
}

void MainWindow::restorePlace()
{
    const QString stored = m_session.settings().get(choices::geometry);
    if (!restoreGeometry(QByteArray::fromHex(stored.toLatin1()))) {
        resize(m_appearance.usualWindowSize().boundedTo(screen()->availableSize()));
        return;
    }
    // Qt pulls a window from a screen that has gone to the edge of another, even if it is too
    // big for that one or its title bar then lies outside.
    const QPoint titleBar(geometry().center().x(), geometry().top());
    const QRect desk = screen()->availableGeometry();
    const bool isInReach = QGuiApplication::screenAt(titleBar) != nullptr
                           && width() <= screen()->virtualSize().width();
    if (!isInReach && windowState() == Qt::WindowNoState) {
        resize(size().boundedTo(desk.size()));
        move(desk.topLeft());
    }
}

} // namespace lastpick

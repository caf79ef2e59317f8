#include "play/ui/game_page.h"

#include "play/ui/game_view.h"

#include <QVBoxLayout>

namespace lastpick {

GamePage::GamePage(Session& session, GameKind kind, const Appearance& appearance, QWidget* parent)
    : Page(parent), m_model(session.player().model(kind)), m_play(session, m_model),
      m_review(session, m_model), m_view(new GameView(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    m_view->setAppearance(appearance);
    m_view->setController(m_play);

    const auto backToPlay = [this] { m_view->setController(m_play); };
    connect(&m_play, &PlayController::sceneChanged, this, backToPlay);
    connect(&m_review, &ReviewController::finished, this, backToPlay);
    connect(&m_play, &PlayController::reviewWanted, this, [this] {
        m_review.openWithVerdicts();
        m_view->setController(m_review);
    });
    connect(&m_play, &PlayController::moveWanted, this, [this](int ply) {
        m_review.openAt(ply);
        m_view->setController(m_review);
    });
    connect(&m_play, &PlayController::setupWanted, this, &GamePage::setupWanted);
    connect(&m_play, &PlayController::playersWanted, this, &GamePage::playersWanted);
    connect(&m_play, &PlayController::lessonWanted, this, &GamePage::lessonWanted);
    // The seats show names and figures, which other programs can change too.
    connect(&session.roster(), &Roster::changed, m_view, &GameView::refresh, Qt::QueuedConnection);
    connect(&session.player().scoreboard(), &Scoreboard::changed, m_view, &GameView::refresh,
            Qt::QueuedConnection);
}

void GamePage::takeFocus()
{
    m_view->takeFocus();
}

void GamePage::showEvent(QShowEvent* /*event*/)
{
    m_model.setReplies(Replies::Automatic);
}

void GamePage::hideEvent(QHideEvent* /*event*/)
{
    m_model.setReplies(Replies::Held);
}

} // namespace lastpick

#include "play/ui/game_page.h"

#include <QVBoxLayout>

namespace lastpick {

GamePage::GamePage(Session& session, GameKind kind, const Appearance& appearance,
                   const std::function<bool()>& hasLesson, QWidget* parent)
    : Page(parent), m_play(session, session.player().model(kind), hasLesson),
      m_review(session, session.player().model(kind)), m_view(new GameView(this))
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
    // The seats show names and figures, which other programs can change too.
    connect(&session.roster(), &Roster::changed, m_view, &GameView::refresh, Qt::QueuedConnection);
    connect(&session.player().scoreboard(), &Scoreboard::changed, m_view, &GameView::refresh,
            Qt::QueuedConnection);
}

} // namespace lastpick

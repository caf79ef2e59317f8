#include "app/more_page.h"

#include "app/game_card.h"
#include "lab/ui/chart_view.h"
#include "lab/ui/reveal_question.h"
#include "learn/ui/challenge_controller.h"
#include "play/ui/game_view.h"
#include "learn/ui/certificate_offer.h"
#include "widgets/label.h"

#include <QEvent>
#include <QStackedLayout>

namespace lastpick {

MorePage::MorePage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Page(parent), m_session(session), m_seed(seed), m_stack(new QStackedLayout(this)),
      m_cards(new QWidget(this)), m_title(new Label(m_cards)), m_table(new GameView(this)),
      m_chart(new ChartView(m_table))
{
    addCards();
    m_stack->addWidget(m_cards);
    m_stack->addWidget(m_table);
    m_table->setAppearance(appearance);
    m_table->setPanel(m_chart);
    connect(m_chart, &ChartView::cellChosen, this, [this](int cell) { m_secret->select(cell); });
    connect(m_chart, &ChartView::markChosen, this, [this](int mark) { m_secret->mark(mark); });
}

void MorePage::showCards()
{
    m_stack->setCurrentWidget(m_cards);
}

void MorePage::openChallenge(GameKind kind)
{
    std::unique_ptr<LearnController>& challenge = m_challenges[kind];
    if (!challenge) {
        challenge = std::make_unique<ChallengeController>(challengeOf(kind), m_session, m_seed);
        adopt(*challenge);
    }
    showTable(*challenge);
}

void MorePage::openSecret(GameKind kind)
{
    std::unique_ptr<SecretController>& secret = m_secrets[kind];
    if (!secret) {
        secret = std::make_unique<SecretController>(kind, m_session, m_seed);
        adopt(*secret);
        connect(secret.get(), &GameController::sceneChanged, this, &MorePage::showChart);
        connect(secret.get(), &SecretController::revealWanted, this,
                [this] { askBeforeRevealing(*this, [this] { m_secret->reveal(); }); });
    }
    m_secret = secret.get();
    showTable(*secret);
}

GameView* MorePage::gameView() const
{
    return m_stack->currentWidget() == m_table ? m_table : nullptr;
}

void MorePage::takeFocus()
{
    if (gameView())
        m_table->takeFocus();
    else
        m_cards->findChild<GameCard*>()->setFocus();
}

bool MorePage::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Polish)
        m_title->setText(tr("New games, new secrets"));
    if (event->type() == QEvent::Resize)
        m_cards->layout()->setContentsMargins(QMargins(1, 1, 1, 1) * theme().em(1.2));
    return Page::event(event);
}

void MorePage::addCards()
{
    m_cards->setAutoFillBackground(true);
    m_cards->setBackgroundRole(QPalette::AlternateBase);
    m_title->setLook(TextRole::Headline);
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(m_cards);
    column->addWidget(m_title);
    column->addLayout(row, 1);
    for (const GameKind kind : moreGames) {
        auto* card = new GameCard(kind, m_session.player().progress(), m_cards);
        row->addWidget(card, 1);
        connect(card, &GameCard::playWanted, this, [this, kind] { emit gameWanted(kind); });
        connect(card, &GameCard::secretWanted, this, [this, kind] { openSecret(kind); });
        connect(card, &GameCard::challengeWanted, this, [this, kind] { openChallenge(kind); });
    }
}

void MorePage::adopt(LearnController& controller)
{
    controller.nameWayBack([] { return tr("All games"); });
    connect(&controller, &LearnController::pathWanted, this, [this] {
        showCards();
        takeFocus();
    });
    connect(&controller, &LearnController::certificateWanted, this,
            [this](GameKind kind) { CertificateOffer::make(*m_table, m_session, kind); });
}

void MorePage::showTable(LearnController& controller)
{
    controller.open();
    m_table->setController(controller);
    m_stack->setCurrentWidget(m_table);
    takeFocus();
}

void MorePage::showChart()
{
    m_chart->present(m_secret->work());
    if (m_chart->isEnabled() == m_secret->isMarking())
        return;
    m_chart->setEnabled(m_secret->isMarking());
    m_chart->setFocusPolicy(m_secret->isMarking() ? Qt::StrongFocus : Qt::NoFocus);
    // The table has yet to show the buttons that would get the keyboard.
    QMetaObject::invokeMethod(this, &MorePage::takeFocus, Qt::QueuedConnection);
}

} // namespace lastpick

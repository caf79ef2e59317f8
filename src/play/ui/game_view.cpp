#include "play/ui/game_view.h"

#include "play/coach_text.h"
#include "play/ui/confetti.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

namespace lastpick {
namespace {

using namespace std::chrono_literals;

constexpr auto strayClickTime = 1200ms;

/// All that a scene shows, for a screen reader, with the most urgent first.
QString spokenScene(const GameScene& scene)
{
    const BoardScene& board = scene.board;
    const bool showsPieces = scene.middle != Middle::Panel && !board.position.isEmpty();
    const bool isMidGame =
        scene.middle != Middle::Panel && board.position != board.start && !board.position.isOver();
    QStringList cards;
    for (const Card& card : scene.cards)
        cards << SpokenText::titled(card.action.text, {});
    return paragraph({SpokenText::titled(scene.headline, scene.note), scene.aside, paragraph(cards),
                      showsPieces ? PlayText::describe(board.position) : QString(),
                      isMidGame ? QString() : scene.subline});
}

/// What some buttons say.
QStringList textsOf(const std::vector<Action>& actions)
{
    QStringList texts;
    for (const Action& action : actions)
        texts << action.text;
    return texts;
}

} // namespace

GameView::GameView(QWidget* parent) : FeltWidget(parent), m_confetti(new Confetti(this))
{
    m_ui.setupUi(this);
    m_ui.headline->setLook(TextRole::Headline);
    m_ui.subline->setLook(TextRole::Body, 2);

    m_strayClicks.setObjectName("strayClicks");
    m_strayClicks.setSingleShot(true);
    m_strayClicks.setInterval(strayClickTime);
    connect(&m_strayClicks, &QTimer::timeout, this, &GameView::followClickGuard);
    connect(m_ui.board, &Board::handChanged, this, &GameView::followHand);
    connect(m_ui.board, &Board::moveMade, this,
            [this](const Move& move) { m_controller->play(move); });
    connect(m_ui.board, &Board::refused, this, &GameView::say);
    for (const ActionRow* row : {m_ui.leftActions, m_ui.mainActions, m_ui.rightActions}) {
        connect(row, &ActionRow::pressed, this, [this] {
            if (!isAncestorOf(window()->focusWidget()))
                takeFocus();
        });
    }
}

void GameView::setController(GameController& controller)
{
    if (m_controller == &controller)
        return;
    if (m_controller)
        m_controller->disconnect(this);
    reportVisibility(Visibility::Hidden);
    m_controller = &controller;
    reportVisibility(isVisible() ? Visibility::Shown : Visibility::Hidden);
    connect(&controller, &GameController::sceneChanged, this, &GameView::refresh);
    connect(&controller, &GameController::positionReplaced, this, &GameView::cancel);
    // What follows was asked for, so it is spoken even if it is the same again.
    connect(&controller, &GameController::positionReplaced, this, [this] { m_lastNews.clear(); });
    connect(&controller, &GameController::celebrationDue, this, &GameView::celebrate);
    cancel();
    refresh();
}

void GameView::setPanel(QWidget* panel)
{
    m_panel = panel;
    m_ui.layout->insertWidget(m_ui.layout->indexOf(m_ui.board), panel, 1);
    panel->setVisible(m_scene.middle != Middle::Pieces);
    setTabOrder(m_ui.board, panel);
}

void GameView::putAbovePanel(QWidget* widget)
{
    m_ui.layout->insertWidget(m_ui.layout->indexOf(m_panel), widget);
}

void GameView::endTurn()
{
    m_ui.board->attempt(m_ui.board->hand());
}

bool GameView::playDigit(const QKeyEvent& key)
{
    const std::optional<int> digit = digitOf(key);
    if (!digit || m_scene.middle == Middle::Panel)
        return false;
    takeFocus();
    m_ui.board->attemptDigit(*digit);
    return true;
}

void GameView::cancel()
{
    m_ui.board->emptyHand();
    showHand();
}

void GameView::say(const QString& remark)
{
    if (m_scene.waitsForAButton()) {
        m_ui.subline->setText(remark);
        m_ui.subline->setForegroundRole(QPalette::Link);
    } else {
        // Outside a game the note is the task itself, and must stay.
        m_ui.card->present(remark, Tone::Teaching,
                           m_scene.history.steps.empty() ? m_scene.note : QString());
    }
    announce(*this, remark);
}

void GameView::takeFocus()
{
    Button* main = m_ui.mainActions->mainButton();
    if (m_scene.middle == Middle::Panel && m_panel && m_panel->focusPolicy() != Qt::NoFocus)
        m_panel->setFocus();
    else if (m_scene.waitsForAButton() && main)
        main->setFocus();
    else
        m_ui.board->takeFocus();
}

void GameView::showEvent(QShowEvent* /*event*/)
{
    reportVisibility(Visibility::Shown);
    announce(*this, m_lastNews);
}

void GameView::hideEvent(QHideEvent* /*event*/)
{
    reportVisibility(Visibility::Hidden);
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        cancel();
    else if (isEnter(*event))
        pressEnter();
    else if (!playDigit(*event))
        event->ignore();
}

void GameView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange && m_controller) {
        m_ui.retranslateUi(this);
        refresh();
    }
    FeltWidget::changeEvent(event);
}

void GameView::refresh()
{
    const QPointer<QWidget> focus = window()->focusWidget();
    const bool hadFocus = isAncestorOf(focus);
    const GameScene before = std::exchange(m_scene, m_controller->scene());
    animate(before);
    guardAgainstStrayClicks(before);
    setFelt(artOf(m_scene.board.position.rules.kind).felt);
    showScene();
    // The buttons are reused, and Enter must not press one that has come to mean something else.
    const bool isReplaced = m_ui.mainActions->isAncestorOf(focus)
                            && textsOf(m_scene.mainActions) != textsOf(before.mainActions);
    if (hadFocus && focus && !isReplaced && keepsFocus(*focus))
        focus->setFocus();
    else if (hadFocus)
        takeFocus();

    const QString news = spokenScene(m_scene);
    if (std::exchange(m_lastNews, news) != news)
        announce(*this, news);
}

void GameView::showScene()
{
    m_ui.headline->setText(m_scene.headline);
    m_ui.leftSeat->present(m_scene.leftSeat);
    m_ui.rightSeat->present(m_scene.rightSeat);
    if (m_panel)
        m_panel->setVisible(m_scene.middle != Middle::Pieces);
    m_ui.board->setVisible(m_scene.middle != Middle::Panel);
    m_ui.board->setMotion(motion());
    m_ui.board->present(m_scene.board);
    m_ui.cards->present(m_scene.cards);
    m_ui.history->present(m_scene.history);
    m_ui.history->setVisible(!m_scene.history.steps.empty());
    m_ui.leftActions->present(m_scene.leftActions);
    m_ui.rightActions->present(m_scene.rightActions);
    showHand();
}

void GameView::showHand()
{
    const BoardScene& board = m_scene.board;
    const Move hand = m_ui.board->hand();
    m_ui.subline->present(m_scene.subline);
    const bool isAMove = !board.position.errorIn(hand);
    if (board.grouping == Grouping::On && isAMove)
        m_ui.card->present(CoachText::explainAfterHand(board.position.after(hand)), Tone::Teaching);
    else
        m_ui.card->present(m_scene.note, m_scene.tone, m_scene.aside, m_scene.speaker);

    const bool showsHand =
        hand.count() > 0 || (m_scene.mainActions.empty() && m_scene.middle != Middle::Panel);
    Action putBack{"putBack", tr("Put back")};
    Action end{"endTurn", tr("End turn"), {}, isAMove ? Emphasis::Strong : Emphasis::Plain};
    if (hand.count() > 0) {
        putBack.run = [this] {
            cancel();
            takeFocus();
        };
        // It works with a hand that is no move too, and then says what is wrong with it.
        end.run = [this] { endTurn(); };
    }
    m_ui.hand->setHand(board.position.rules.kind, hand);
    m_ui.hand->setVisible(showsHand);
    m_ui.mainActions->present(showsHand ? std::vector{putBack, end} : m_scene.mainActions);
}

void GameView::animate(const GameScene& before)
{
    if (m_scene.board.position != before.board.position)
        m_confetti->hide();
    const bool isVerdict = m_scene.tone != Tone::Plain && m_scene.tone != Tone::Teaching;
    const bool isNews = m_scene.tone != before.tone || m_scene.note != before.note;
    if (isVerdict && isNews && motion() == Motion::On && isVisible())
        m_ui.card->animate();
}

void GameView::guardAgainstStrayClicks(const GameScene& before)
{
    const bool hadPieces = before.middle != Middle::Panel && !before.board.position.isEmpty();
    const bool hasEnded = m_scene.middle != Middle::Panel && m_scene.board.position.isOver();
    if (hadPieces && (hasEnded || !m_scene.cards.empty()) && m_appearance != nullptr
        && m_appearance->pace() == Pace::Relaxed) {
        m_strayClicks.start();
        followClickGuard();
    }
}

void GameView::followClickGuard()
{
    m_ui.cards->setAttribute(Qt::WA_TransparentForMouseEvents, m_strayClicks.isActive());
    m_ui.mainActions->setAttribute(Qt::WA_TransparentForMouseEvents, m_strayClicks.isActive());
}

bool GameView::keepsFocus(const QWidget& widget) const
{
    if (!widget.isVisibleTo(this) || !widget.isEnabled() || m_ui.board->isAncestorOf(&widget)
        || &widget == m_ui.board)
        return false;
    // Someone who steps through the history, or answers with buttons, is not sent elsewhere.
    if (&widget == m_ui.history)
        return m_scene.history.choose != nullptr;
    return m_scene.middle == Middle::Panel
           || (m_scene.waitsForAButton() && m_ui.mainActions->isAncestorOf(&widget)
               && !m_ui.mainActions->mainButton()->isDefault());
}

void GameView::followHand()
{
    const Move hand = m_ui.board->hand();
    showHand();
    const bool showsBalance = m_scene.board.grouping == Grouping::On && hand.count() > 0;
    announce(*this, showsBalance ? m_ui.card->text() : tr("In your hand: %1").arg(hand.count()));
}

void GameView::pressEnter()
{
    auto* button = qobject_cast<Button*>(window()->focusWidget());
    // An Enter out of habit must not press the "Play again" that has just appeared.
    if (m_ui.board->consumeStrayEnter() && m_scene.waitsForAButton())
        return;
    if (isAncestorOf(button))
        button->click();
    else if (m_scene.waitsForAButton())
        takeFocus();
    else if (m_ui.hand->isHidden() && m_ui.mainActions->mainButton())
        m_ui.mainActions->mainButton()->setFocus();
    else
        endTurn();
}

void GameView::reportVisibility(Visibility visibility)
{
    if (m_controller)
        emit m_controller->visibilityChanged(visibility);
}

void GameView::celebrate()
{
    if (motion() == Motion::On && isVisible())
        m_confetti->burst();
}

Motion GameView::motion() const
{
    return m_appearance ? m_appearance->motion() : Motion::Off;
}

} // namespace lastpick

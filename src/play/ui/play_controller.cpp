#include "play/ui/play_controller.h"

#include "nim/hint.h"
#include "play/coach_text.h"
#include "play/ui/ending.h"
#include "text/game_words.h"
#include "text/play_text.h"
#include "text/rules_text.h"

namespace lastpick {

PlayController::PlayController(Session& session, GameModel& model, std::function<bool()> hasLesson)
    : m_session(session), m_model(model), m_hasLesson(std::move(hasLesson)),
      m_scoringBeforeTheEnd(model.match().scoring)
{
    connect(&model, &GameModel::changed, this, &PlayController::follow);
    // The computer holds its move back while nobody would see it.
    connect(this, &GameController::visibilityChanged, &model, [&model](Visibility visibility) {
        model.setReplies(visibility == Visibility::Shown ? Replies::Automatic : Replies::Held);
    });
}

GameScene PlayController::scene()
{
    GameScene scene = sceneOfMatch(m_model.match(), m_session);
    scene.leftSeat.change = [this] { emit playersWanted(); };
    scene.rightSeat.change = [this] { emit setupWanted(); };
    scene.leftActions = stepActions();
    scene.rightActions = gameActions();
    if (m_model.match().game.isOver())
        addEnding(scene);
    else
        addAdvice(scene);
    return scene;
}

bool PlayController::canHint() const
{
    return m_model.match().isPersonsTurn() && m_model.match().hints == Hints::On;
}

void PlayController::hint()
{
    if (!canHint())
        return;
    m_model.markHelped();
    ++m_hintPresses;
    // A hint is about the whole position, not about what a half-made move has left of it.
    emit positionReplaced();
    emit sceneChanged();
}

void PlayController::follow(Change change)
{
    const Match& match = m_model.match();
    m_hintPresses = 0;
    if (!match.game.isOver())
        m_scoringBeforeTheEnd = match.scoring;
    if (change == Change::Replaced || change == Change::Stepped)
        emit positionReplaced();
    emit sceneChanged();
    if (change == Change::Moved && match.game.isOver() && match.winner() == Actor::You
        && (match.lineup.two.level == Level::Perfect
            || Ending(m_session.player(), m_model).isFirstWin()))
        emit celebrationDue();
}

void PlayController::addAdvice(GameScene& scene)
{
    const Match& match = m_model.match();
    const Position& position = scene.board.position;
    if (m_model.secretView() == SecretView::Shown)
        scene.board.grouping = Grouping::On;
    if (m_hintPresses > 0 || scene.board.grouping == Grouping::On)
        scene.seatOn(match.lineup.sideAt(match.game.ply())).isTrapped = !isWinning(position);
    if (m_hintPresses > 0)
        addHint(scene);
    else if (scene.board.grouping == Grouping::On && match.isPersonsTurn())
        scene.teach(CoachText::secret(position));
    else if (scene.board.grouping == Grouping::On)
        scene.teach({CoachText::explain(position), scene.note});
    else if (match.scoring == Scoring::Practice)
        scene.aside = PlayText::whyNotScored(match);
    else if (m_model.replaced())
        scene.aside = tr("This game has replaced an unfinished one.");
    else if (isNewcomer() && match.isPersonsTurn())
        scene.teach({paragraph({wordsOf(match.kind()).howToPick(), tr("Then press End turn.")}),
                     scene.note});
}

void PlayController::addHint(GameScene& scene)
{
    const Position position = m_model.position();
    Hint hint = hintFor(position, m_hintPresses);
    // Against Perfect there is no slip to hope for.
    const bool isHopeless = !hint.move && m_model.match().lineup.two.level == Level::Perfect;
    if (isHopeless && hint.step == HintStep::PlayForTime)
        hint.step = HintStep::WhyNoWin;
    scene.teach(CoachText::hint(hint, position));
    if (isHopeless)
        scene.mainActions = {wayOut()};
    scene.board.marked = hint.markedMove();
    if (scene.board.marked)
        scene.board.caption.clear();
    if (const Match& match = m_model.match(); hint.step == HintStep::WhyItWorks)
        scene.seatOn(match.lineup.sideAt(match.game.ply() + 1)).isTrapped = true;
    // From its second step on, a hint speaks of the bundles.
    const bool countsBundles = hint.move && hint.step != HintStep::WinExists
                               && secretOf(position).picture == Picture::Bundles;
    if (hint.showsSecret() || countsBundles)
        scene.board.grouping = Grouping::On;
}

Action PlayController::wayOut()
{
    const Match& match = m_model.match();
    const std::vector<int> slips = peoplesMistakes(match.game, match.lineup);
    Action action = Ending(m_session.player(), m_model).otherStarter();
    if (!slips.empty()) {
        action = Action{"undoToWin", tr("Undo to where I could win"), [this, slip = slips.back()] {
                            while (m_model.match().game.ply() > slip)
                                m_model.undo();
                            hint();
                        }};
    }
    action.emphasis = Emphasis::Strong;
    return action;
}

void PlayController::addEnding(GameScene& scene)
{
    const bool hasEndedBefore = m_scoringBeforeTheEnd == Scoring::Counted;
    scene.aside = hasEndedBefore ? tr("A game counts only the first time it ends.")
                                 : PlayText::whyNotScored(m_model.match());
    scene.history.choose = [this](int step) { emit moveWanted(std::max(0, step - 1)); };
    Ending::Links links{.review = [this] { emit reviewWanted(); }};
    if (m_hasLesson())
        links.learn = [this] { emit lessonWanted(); };
    Ending(m_session.player(), m_model).addTo(scene, links);
}

std::vector<Action> PlayController::stepActions()
{
    const auto step = [](const QString& name, const QString& text, bool isPossible,
                         const std::function<void()>& run) {
        return Action{name, text, isPossible ? run : nullptr, Emphasis::Plain, QuickClicks::Two};
    };
    std::vector actions{step("undo", tr("Undo"), m_model.canUndo(), [this] { m_model.undo(); }),
                        step("redo", tr("Redo"), m_model.canRedo(), [this] { m_model.redo(); })};
    if (m_model.replaced() && !m_model.canRedo())
        actions.back() = {"goBack", tr("Old game"), [this] { m_model.bringBack(); }};
    if (m_model.match().hints == Hints::On) {
        actions.push_back(step("hint", tr("Hint"), canHint(), [this] { hint(); }));
        actions.back().quickClicks = QuickClicks::One;
    }
    return actions;
}

std::vector<Action> PlayController::gameActions()
{
    Action first{"newGame", tr("New game"), [this] { m_model.newGame(); }};
    if (isNewcomer() && m_model.match().lineup.two.level == Level::Perfect)
        first = Action{"easierOpponent", tr("Easier opponent"),
                       [this] { m_model.playAgainst(Level::Casual); }};
    return {first, Action{"setUp", tr("Set up…"), [this] { emit setupWanted(); }}};
}

bool PlayController::isNewcomer() const
{
    return m_model.match().scoring == Scoring::Untouched && !m_model.match().game.isOver()
           && !m_model.replaced()
           && m_session.player().scoreboard().scores().tally({m_model.kind()}).played() == 0;
}

} // namespace lastpick

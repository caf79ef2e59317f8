#include "gui/play/play_controller.h"

#include "app/wording/coach_text.h"
#include "app/wording/game_words.h"
#include "app/wording/play_text.h"
#include "app/wording/rules_text.h"

namespace lastpick {
namespace {

/// An action that can be repeated quickly, and is disabled unless it is possible.
Action stepAction(const QString& text, bool isPossible, const std::function<void()>& run)
{
    return {text, isPossible ? run : nullptr, Emphasis::Plain, QuickClicks::Two};
}

} // namespace

PlayController::PlayController(Session& session, GameModel& model)
    : m_session(session), m_model(model), m_scoringBeforeTheEnd(model.match().scoring)
{
    connect(&model, &GameModel::changed, this, &PlayController::follow);
}

TableScene PlayController::scene()
{
    TableScene scene = Seating(m_session).sceneOf(m_model.match());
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
    // A hint is about the whole table, not about what a half-made move has left of it.
    emit tableCleared();
    emit sceneChanged();
}

void PlayController::follow(Change change)
{
    const Match& match = m_model.match();
    m_hintPresses = 0;
    if (!match.game.isOver())
        m_scoringBeforeTheEnd = match.scoring;
    if (change == Change::Replaced || change == Change::Stepped)
        emit tableCleared();
    emit sceneChanged();
    if (change == Change::Moved && match.game.isOver() && match.winner() == Actor::You
        && match.lineup.two.level == Level::Perfect)
        emit celebrationDue();
}

void PlayController::addAdvice(TableScene& scene) const
{
    const Match& match = m_model.match();
    const Position& position = scene.board.position;
    if (m_model.secretView() == SecretView::Shown)
        scene.board.grouping = Grouping::On;
    if (m_hintPresses > 0) {
        const Hint hint = hintFor(position, m_hintPresses);
        scene.note = CoachText::hint(hint, position);
        scene.tone = Tone::Teaching;
        scene.board.marked = hint.markedMove();
        if (scene.board.marked)
            scene.board.caption.clear();
        if (hint.showsSecret())
            scene.board.grouping = Grouping::On;
    } else if (scene.board.grouping == Grouping::On) {
        scene.note =
            paragraph({scene.note, match.isPersonsTurn() ? wordsOf(match.kind()).advice(position)
                                                         : CoachText::balance(position)});
    } else if (match.scoring == Scoring::Practice) {
        scene.note = paragraph({scene.note, PlayText::whyNotScored(match)});
    } else if (isNewcomer() && match.isPersonsTurn()) {
        scene.note =
            paragraph({scene.note, wordsOf(match.kind()).howToPick(), tr("Then press End turn.")});
    }
}

void PlayController::addEnding(TableScene& scene)
{
    const Match& match = m_model.match();
    const bool hasEndedBefore = m_scoringBeforeTheEnd == Scoring::Counted;
    scene.note =
        paragraph({scene.note, hasEndedBefore ? tr("A game counts only the first time it ends.")
                                              : PlayText::whyNotScored(match)});
    scene.trail.choose = [this](int step) { emit moveWanted(std::max(0, step - 1)); };
    scene.mainActions = {{tr("Play again"), [this] { m_model.playAgain(); }, Emphasis::Strong},
                         {tr("Review"), [this] { emit reviewWanted(); }}};
}

std::vector<Action> PlayController::stepActions()
{
    std::vector actions{stepAction(tr("Undo"), m_model.canUndo(), [this] { m_model.undo(); }),
                        stepAction(tr("Redo"), m_model.canRedo(), [this] { m_model.redo(); })};
    if (m_model.match().hints == Hints::On) {
        actions.push_back(stepAction(tr("Hint"), canHint(), [this] { hint(); }));
        actions.back().quickClicks = QuickClicks::One;
    }
    return actions;
}

std::vector<Action> PlayController::gameActions()
{
    Action first{tr("New game"), [this] { m_model.newGame(); }};
    if (Setup easier = m_model.setup(); isNewcomer() && easier.lineup.two.level == Level::Perfect
                                        && easier.start == m_model.match().game.start()) {
        easier.lineup.two.level = Level::Casual;
        first = {tr("Easier opponent"), [this, easier] { m_model.start(easier); }};
    }
    return {first, {tr("Set up…"), [this] { emit setupWanted(); }}};
}

bool PlayController::isNewcomer() const
{
    return m_model.match().scoring == Scoring::Untouched && !m_model.match().game.isOver()
           && !m_model.replaced()
           && m_session.player().scoreboard().scores().tally({}).played() == 0;
}

} // namespace lastpick

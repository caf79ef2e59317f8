#include "play/ui/review_controller.h"

#include "play/coach_text.h"
#include "play/ui/match_scene.h"
#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// The mark of a verdict in the history.
Mark markOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Kept: return Mark::Tick;
    case Verdict::Mistake: return Mark::Exclamation;
    case Verdict::NoWin: break;
    }
    return Mark::Cage;
}

/// The card that a verdict stands on.
Tone toneOfVerdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Kept: return Tone::Right;
    case Verdict::Mistake: return Tone::Wrong;
    case Verdict::NoWin: break;
    }
    return Tone::Teaching;
}

} // namespace

GameScene ReviewController::scene()
{
    const Match& match = m_model.match();
    const ReviewedMove move = reviewMove(match.game, m_ply);
    GameScene scene = sceneOfMatch(match, m_session);
    highlightMover(scene);
    scene.headline = tr("Move %1").arg(m_ply + 1);
    scene.board = {.position = move.before,
                   .start = match.game.start(),
                   .whyLocked = tr("Press a button to go on."),
                   .grouping = m_revealed >= Revealed::Secret ? Grouping::On : Grouping::Off};
    scene.history.selected = m_ply + 1;
    scene.history.choose = [this](int step) { showMove(std::max(0, step - 1)); };
    if (m_revealed >= Revealed::Verdicts)
        addVerdicts(scene.history);
    scene.leftActions = revealActions();
    scene.rightActions = {Action{"closeReview", tr("Close review"), [this] { emit finished(); }}};
    switch (m_stage) {
    case Stage::Looking: describeMove(scene, move); break;
    case Stage::Trying: describeRetry(scene, move); break;
    case Stage::Tried: describeTry(scene, move); break;
    }
    return scene;
}

void ReviewController::play(const Move& move)
{
    m_try = move;
    enter(Stage::Tried, m_revealed);
}

void ReviewController::openWithVerdicts()
{
    const std::vector<int> mistakes = peoplesMistakes(m_model.match().game, m_model.match().lineup);
    m_ply = mistakes.empty() ? 0 : mistakes.front();
    enter(Stage::Looking,
          m_model.secretView() == SecretView::Shown ? Revealed::Secret : Revealed::Verdicts);
}

void ReviewController::openAt(int ply)
{
    m_ply = ply;
    enter(Stage::Looking, Revealed::Moves);
}

void ReviewController::highlightMover(GameScene& scene) const
{
    const Side mover = m_model.match().lineup.sideAt(m_ply);
    for (const Side side : {Side::One, Side::Two}) {
        SeatScene& seat = scene.seatOn(side);
        seat.highlight = side == mover ? Highlight::On : Highlight::Off;
        seat.avatar.mood = Mood::Calm;
    }
}

void ReviewController::addVerdicts(HistoryScene& history) const
{
    for (const ReviewedMove& move : review(m_model.match().game)) {
        HistoryStep& step = history.steps.at(move.ply + 1);
        step.verdict = markOf(move.verdict);
        step.spoken = paragraph({step.spoken, CoachText::verdict(move.verdict)});
    }
}

void ReviewController::describeMove(GameScene& scene, const ReviewedMove& move)
{
    const Match& match = m_model.match();
    scene.board.marked = move.move;
    scene.board.caption = PlayText::shortMove(match, m_ply, namesIn(scene));
    scene.note = PlayText::moveAt(match, m_ply, namesIn(scene));
    if (m_revealed == Revealed::Moves) {
        scene.mainActions = {Action{"showVerdicts", tr("Show the verdicts"),
                                    [this] { enter(Stage::Looking, Revealed::Verdicts); },
                                    Emphasis::Strong}};
        return;
    }
    if (const QString story = CoachText::story(match.game, match.lineup); !story.isEmpty())
        scene.subline = story;
    scene.note = paragraph({scene.note, CoachText::verdict(move.verdict)});
    scene.tone = toneOfVerdict(move.verdict);
    scene.seatOn(match.lineup.sideAt(m_ply)).isTrapped = move.verdict == Verdict::NoWin;
    scene.seatOn(match.lineup.sideAt(m_ply + 1)).isTrapped = move.verdict == Verdict::Kept;
    // The groups leave the marked pieces out, so they show what the move left.
    if (const Position left = move.before.after(move.move);
        m_revealed >= Revealed::Secret && !left.isEmpty())
        scene.aside = std::exchange(scene.note, CoachText::explain(left));
    scene.mainActions = verdictActions();
}

std::vector<Action> ReviewController::verdictActions()
{
    Action next = nextAction();
    if (!isPersonsMistake())
        return {next};
    next.emphasis = Emphasis::Plain;
    const auto retry = [this] { enter(Stage::Trying, m_revealed); };
    return {Action{"retryMove", tr("Try this move again"), retry, Emphasis::Strong}, next};
}

void ReviewController::describeRetry(GameScene& scene, const ReviewedMove& move)
{
    scene.headline = tr("Find the winning move");
    scene.board.whyLocked.clear();
    Message advice{tr("Can you find a better move?"), tr("This does not change the score.")};
    if (m_revealed == Revealed::Secret)
        advice = CoachText::secret(move.before);
    if (m_revealed == Revealed::WinningMove) {
        scene.board.marked = bestMove(move.before);
        advice = CoachText::hint({HintStep::WhyItWorks, scene.board.marked}, move.before);
    }
    scene.teach(advice);
}

void ReviewController::describeTry(GameScene& scene, const ReviewedMove& move)
{
    const Position left = move.before.after(m_try);
    const bool wins = judge(move.before, m_try) == Verdict::Kept;
    scene.headline = wins ? tr("That wins!") : tr("Not that one");
    scene.board.position = left;
    scene.board.gone = m_try;
    scene.seatOn(m_model.match().lineup.sideAt(m_ply + 1)).isTrapped = wins;
    scene.board.emblem = wins ? Emblem::Tick : Emblem::None;
    scene.note = wins ? tr("You found a winning move.") : tr("That move gives the win away too.");
    scene.aside = m_revealed >= Revealed::Secret ? CoachText::explain(left) : QString();
    scene.tone = wins ? Tone::Right : Tone::Wrong;
    scene.mainActions = {wins ? nextAction()
                              : Action{"tryAgain", tr("Try again"),
                                       [this] { enter(Stage::Trying, m_revealed); },
                                       Emphasis::Strong}};
    if (!left.isOver())
        scene.mainActions.push_back({"playOn", tr("Play on"), [this] { playOn(); }});
}

std::vector<Action> ReviewController::revealActions()
{
    const Stage stage = isPersonsMistake() ? Stage::Trying : Stage::Looking;
    if (m_revealed == Revealed::Verdicts)
        return {Action{"showMe", isPersonsMistake() ? tr("Show me") : tr("Show me why"),
                       [this, stage] { enter(stage, Revealed::Secret); }}};
    if (m_revealed == Revealed::Secret && isPersonsMistake())
        return {Action{"showMove", tr("Show the move"),
                       [this] { enter(Stage::Trying, Revealed::WinningMove); }}};
    return {};
}

Action ReviewController::nextAction()
{
    const std::vector<int> mistakes = peoplesMistakes(m_model.match().game, m_model.match().lineup);
    const auto next = std::ranges::upper_bound(mistakes, m_ply);
    if (next == mistakes.end())
        return {"playAgain", tr("Play again"), [this] { m_model.playAgain(); }, Emphasis::Strong};
    return {"nextMistake", tr("Next mistake"), [this, ply = *next] { showMove(ply); },
            Emphasis::Strong};
}

bool ReviewController::isPersonsMistake() const
{
    return std::ranges::count(peoplesMistakes(m_model.match().game, m_model.match().lineup), m_ply)
           > 0;
}

void ReviewController::showMove(int ply)
{
    m_ply = ply;
    enter(Stage::Looking,
          std::min(m_revealed, m_model.secretView() == SecretView::Shown ? Revealed::Secret
                                                                         : Revealed::Verdicts));
}

void ReviewController::enter(Stage stage, Revealed revealed)
{
    m_stage = stage;
    m_revealed = revealed;
    emit positionReplaced();
    emit sceneChanged();
}

void ReviewController::playOn()
{
    Match practice{.game = m_model.match().game,
                   .lineup = m_model.match().lineup,
                   .scoring = Scoring::Practice};
    practice.game.seek(m_ply);
    practice.game.play(m_try);
    m_model.load(practice);
}

} // namespace lastpick

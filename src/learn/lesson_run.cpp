#include "learn/lesson_run.h"

#include "nim/hint.h"
#include "nim/puzzle.h"
#include "text/rules_text.h"

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

constexpr int slipsToLight = 2;
constexpr int slipsToShrink = 3;
/// The robot gives up in the cage after so many of the player's moves, unless the end is near.
constexpr int movesToGiveUp = 2;
constexpr int piecesAlwaysPlayedOut = 4;
constexpr int trapsShown = 9;
// Some cases have only one start, so the wish for a new one must give way in the end.
constexpr int triesForANewStart = 8;

} // namespace

QString trapName(const Position& position)
{
    std::vector<int> heaps = position.sortedHeaps();
    std::erase(heaps, 0);
    return numerals(heaps).join(u'-');
}

LessonRun::LessonRun(Lesson lesson, Seed seed, SavedRun saved)
    : m_lesson(std::move(lesson)), m_dice(seed), m_traps(std::move(saved.traps)),
      m_stars(std::clamp(saved.stars, 0, m_lesson.stars() - 1)), m_case(m_stars)
{
    m_state.hasBegun =
        saved.game && saved.game->kind() == m_lesson.game() && !saved.game->game.isOver();
    if (saved.game && m_state.hasBegun)
        m_round = {.game = saved.game->game, .lineup = {.first = saved.game->lineup.first}};
    else
        startRound();
}

std::optional<Move> LessonRun::lastMove() const
{
    const Game& game = m_round.game;
    return game.ply() > 0 ? std::optional(game.moveAt(game.ply() - 1)) : std::nullopt;
}

Stage LessonRun::stage() const
{
    if (m_stars == m_lesson.stars())
        return Stage::Passed;
    if (const std::optional<Side> side = winner())
        return side == Side::One ? Stage::Won : Stage::Lost;
    if (mover() == Side::Two)
        return Stage::RobotsTurn;
    if (mover() == Side::One)
        return m_state.isSlipCounted && !m_state.playsOn ? Stage::Slipped : Stage::PlayersTurn;
    if (guesses())
        return Stage::Guessing;
    const bool hasBundlesToTie =
        m_lesson.aid == Aid::Bundles && aidStrength() > 0
        && m_state.bundlesTied < position().piecesLeft() / bundleSize(position().rules);
    return hasBundlesToTie && m_state.slips == 0 ? Stage::Bundling : Stage::Choosing;
}

std::optional<Side> LessonRun::caged() const
{
    return isChallenge() || isWinning(position()) ? std::nullopt : mover();
}

std::vector<Position> LessonRun::traps() const
{
    std::vector<Position> traps = m_traps;
    const Position& start = m_round.game.start();
    const Range asked =
        stage() == Stage::Guessing && isForAStar() ? guesses().value_or(Range{}) : Range{};
    std::erase_if(traps, [&](const Position& trap) {
        const auto rows = std::ranges::count_if(trap.rows, std::identity{});
        return trap.rules != start.rules || rows > start.rowCount()
               || asked.contains(trap.piecesLeft());
    });
    traps.erase(traps.begin(), traps.end() - std::min<qsizetype>(std::ssize(traps), trapsShown));
    std::ranges::sort(traps, {}, [](const Position& trap) {
        return std::pair(trap.piecesLeft(), trap.sortedHeaps());
    });
    return traps;
}

double LessonRun::aidStrength() const
{
    if (m_lesson.type != Lesson::Type::Guided)
        return 0;
    if (!isForAStar())
        return 1;
    // A round keeps its picture while its star is on show.
    const int stars = m_stars - (winner() == Side::One ? 1 : 0);
    const int last = m_lesson.stars() - 1;
    return stars == last ? 0 : 1 - 0.7 * stars / last;
}

std::optional<Range> LessonRun::guesses() const
{
    return m_state.isEasier ? std::nullopt : currentCase().guesses;
}

std::optional<Move> LessonRun::litMove() const
{
    const bool isShown = isLit() && stage() == Stage::PlayersTurn && !caged();
    return isShown ? std::optional(bestMove(position())) : std::nullopt;
}

std::vector<Command> LessonRun::commands() const
{
    using enum Command;
    switch (stage()) {
    case Stage::Bundling: return {Tie};
    case Stage::Choosing: return {PlayerStarts, RobotStarts};
    case Stage::Slipped: return {Rewind, PlayOn};
    case Stage::Won: return {NextRound};
    case Stage::Lost:
        return isChallenge() || m_state.playsOn ? std::vector{NextRound}
                                                : std::vector{Rewind, NextRound};
    default: return {};
    }
}

std::optional<Command> LessonRun::bestCommand() const
{
    const std::vector<Command> offered = commands();
    if (stage() != Stage::Choosing)
        return offered.empty() ? std::nullopt : std::optional(offered.front());
    if (!isLit())
        return std::nullopt;
    return isWinning(position()) ? Command::PlayerStarts : Command::RobotStarts;
}

void LessonRun::run(Command command)
{
    if (std::ranges::count(commands(), command) == 0)
        return;
    switch (command) {
    case Command::Tie: ++m_state.bundlesTied; break;
    case Command::PlayerStarts: begin(Side::One); break;
    case Command::RobotStarts: begin(Side::Two); break;
    case Command::Rewind: rewind(); break;
    case Command::PlayOn: m_state.playsOn = true; break;
    case Command::NextRound: startRound(); break;
    }
    update();
}

void LessonRun::guess(int pile)
{
    if (stage() != Stage::Guessing || !guesses().value_or(Range{}).contains(pile))
        return;
    m_round.game = Game({position().rules, {pile}});
    begin(Side::Two);
    update();
}

void LessonRun::play(const Move& move)
{
    if (position().errorIn(move) || (stage() != Stage::Choosing && stage() != Stage::PlayersTurn))
        return;
    if (stage() == Stage::Choosing)
        begin(Side::One);
    m_round.game.play(move);
    update();
}

void LessonRun::moveRobot()
{
    if (stage() != Stage::RobotsTurn)
        return;
    m_round.game.play(robotMove(Level::Perfect, position(), m_dice));
    update();
}

const RoundCase& LessonRun::currentCase() const
{
    return m_lesson.cases.at(std::min(m_case, m_lesson.stars() - 1));
}

std::optional<Side> LessonRun::mover() const
{
    const bool isOn = m_state.hasBegun && !position().isOver();
    return isOn ? std::optional(m_round.lineup.sideAt(m_round.game.ply())) : std::nullopt;
}

std::vector<Decision> LessonRun::decisions() const
{
    const Game& game = m_round.game;
    std::vector<Decision> all{{game.start(), m_round.lineup.first}};
    for (int ply = m_round.lineup.first == Side::One ? 0 : 1; ply < game.ply(); ply += 2) {
        all.push_back({game.positionAt(ply), game.moveAt(ply),
                       ply > 0 ? std::optional(game.moveAt(ply - 1)) : std::nullopt});
    }
    return all;
}

std::optional<Side> LessonRun::winner() const
{
    const bool givesUp = m_round.game.ply() >= 2 * movesToGiveUp - 1 && caged() == Side::Two
                         && position().piecesLeft() > piecesAlwaysPlayedOut;
    if (givesUp)
        return Side::One;
    return m_state.hasBegun && position().isOver() ? std::optional(m_round.winningSide())
                                                   : std::nullopt;
}

void LessonRun::startRound()
{
    const bool isEasier = m_lesson.easier && m_slipsSinceStar >= slipsToShrink;
    m_state = {.isEasier = isEasier, .isLit = isEasier};
    if (isEasier) {
        m_slipsSinceStar = 0;
        m_case = m_stars;
    }
    const StartPicker& pickStart = isEasier ? m_lesson.easier : currentCase().pickStart;
    Position start = pickStart(m_dice);
    for (int tries = 0; tries < triesForANewStart && isSamePuzzle(start, m_round.game.start());
         ++tries)
        start = pickStart(m_dice);
    m_round.game = Game(start);
    m_state.isNewTrap = !isEasier && currentCase().introducesTrap && !isAmong(start, m_traps);
}

void LessonRun::begin(Side first)
{
    m_round.lineup.first = first;
    m_state.hasBegun = true;
}

void LessonRun::rewind()
{
    if (m_lesson.easier && m_state.slips >= slipsToShrink) {
        startRound();
        return;
    }
    Game& game = m_round.game;
    const int ply = game.ply() - (m_round.lineup.sideAt(game.ply()) == Side::One ? 2 : 1);
    game.seek(ply);
    // No move could have saved a player who chose to start in a trap.
    m_state.hasBegun = ply >= 0 && isWinning(position());
    m_state.isSlipCounted = false;
    m_state.isLit = m_state.isLit || m_state.isNewTrap || m_slipsSinceStar >= slipsToLight;
}

void LessonRun::update()
{
    const auto isThisTrap = [now = position()](const Position& trap) {
        return trap.rules == now.rules && trapName(trap) == trapName(now);
    };
    if (caged() && m_lesson.type == Lesson::Type::Guided) {
        std::erase_if(m_traps, isThisTrap);
        m_traps.push_back(position());
        emit trapMet(position());
    }
    // A slip counts when the player sees it: as the cage drops, or at the end of the game.
    if (winner() == Side::One)
        countWin();
    else if ((caged() == Side::One || winner()) && !std::exchange(m_state.isSlipCounted, true))
        countSlip();
    emit changed();
}

void LessonRun::countSlip()
{
    if (isForAStar() && !m_state.isNewTrap)
        m_stars = std::max(0, m_stars - 1);
    ++m_state.slips;
    ++m_slipsSinceStar;
    const std::vector<Decision> all = decisions();
    report(std::ranges::find_if(all, &Decision::isMiss) - all.begin());
}

void LessonRun::countWin()
{
    // The choice of who starts stands for the whole round.
    report(0);
    if (!isForAStar())
        return;
    ++m_stars;
    ++m_case;
    m_slipsSinceStar = 0;
    emit starWon(m_round.game.start());
}

void LessonRun::report(std::size_t index)
{
    const std::vector<Decision> all = decisions();
    const std::size_t seen = std::exchange(m_state.decisionsSeen, index + 1);
    // One who guesses a pile has no say in who starts.
    const std::size_t firstFree = std::max<std::size_t>(seen, guesses() ? 1 : 0);
    const bool isFree = all.at(index).isMiss() ? index >= firstFree : index >= seen && !isLit();
    Try attempt{.decision = all.at(index), .help = isFree ? Help::None : Help::Used};
    for (std::size_t other = firstFree; other < all.size() && !isLit(); ++other) {
        if (other != index)
            attempt.others.push_back(all[other]);
    }
    emit tried(attempt);
}

} // namespace lastpick

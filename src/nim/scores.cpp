#include "nim/scores.h"

#include <algorithm>
#include <tuple>

namespace lastpick {
namespace {

/// A part of a whole from 0 to 100, or nothing when there is no whole to divide by.
std::optional<double> share(int part, int whole)
{
    if (whole == 0)
        return std::nullopt;
    return 100.0 * part / whole;
}

/// The three lines of the statistics that a result counts on.
std::array<Scope, 3> scopesOf(const Result& result)
{
    return {Scope{result.kind, result.level}, Scope{result.kind, std::nullopt}, Scope{}};
}

} // namespace

std::optional<double> Accuracy::percentage() const
{
    return share(kept, winnable);
}

std::optional<double> Tally::percentage() const
{
    return share(won, played());
}

void Tally::add(const Result& result)
{
    if (result.outcome == Outcome::GivenUp) {
        ++givenUp;
        return;
    }
    const bool isWin = result.outcome == Outcome::Won;
    ++(isWin ? won : lost);
    if (isWin && result.help == Help::None)
        ++wonWithoutHelp;
    streak = isWin ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
    accuracy.winnable += result.accuracy.winnable;
    accuracy.kept += result.accuracy.kept;
}

void Tally::add(const Tally& more)
{
    for (const auto counter : {&Tally::won, &Tally::lost, &Tally::wonWithoutHelp, &Tally::givenUp})
        this->*counter = sumOfCounts(this->*counter, more.*counter);
    streak = more.streak;
    bestStreak = std::max(bestStreak, more.bestStreak);
    accuracy = {sumOfCounts(accuracy.winnable, more.accuracy.winnable),
                sumOfCounts(accuracy.kept, more.accuracy.kept)};
}

int sumOfCounts(int one, int other)
{
    return std::min(one + other, Tally::counts.most);
}

bool Scope::covers(const Result& result) const
{
    return (!kind || kind == result.kind) && (!level || level == result.level);
}

bool Scope::operator<(const Scope& other) const
{
    return std::tie(kind, level) < std::tie(other.kind, other.level);
}

std::vector<Scope> allScopes()
{
    std::vector<Scope> scopes;
    for (const GameKind kind : gameKinds) {
        scopes.push_back({kind, std::nullopt});
        for (const Level level : levels)
            scopes.push_back({kind, level});
    }
    scopes.emplace_back();
    return scopes;
}

Tally Scores::tally(Scope scope) const
{
    Tally sum;
    for (const auto& [line, counters] : tallies) {
        if (line == scope || (!scope.kind && scope.level && line.level == scope.level))
            sum.add(counters);
    }
    return sum;
}

std::vector<Result> Scores::recentGames(Scope scope) const
{
    std::vector<Result> games;
    for (const Result& result : recent) {
        if (scope.covers(result) && result.outcome != Outcome::GivenUp)
            games.push_back(result);
    }
    return games;
}

void Scores::add(const Result& result)
{
    for (const Scope scope : scopesOf(result))
        tallies[scope].add(result);
    recent.push_back(result);
    if (recent.size() > recentLimit)
        recent.pop_front();
}

} // namespace lastpick

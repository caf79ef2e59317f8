#include "app/storage/score_facts.h"

#include "app/formats/keys.h"
#include "app/formats/result_line.h"

#include <QSet>

#include <algorithm>

namespace lastpick {
namespace {

constexpr QLatin1String finishedPrefix("games/");
constexpr QLatin1String givenUpPrefix("given-up/");
constexpr QLatin1String earlierPrefix("earlier/");

/// Adds games that are known only by their count.
void addEarlier(Scores& scores, const NamedFact& earlier, const Facts& facts)
{
    // If another copy of the folder knows games before the next one, it covers these as well.
    if (facts.value(earlier.name.section(u'/', 2)).stamp > 1)
        return;
    for (const Scope scope : allScopes()) {
        if (sectionOf(scope) == earlier.name.section(u'/', 1, 1))
            scores.tallies[scope].add(tallyFromLine(earlier.value));
    }
}

} // namespace

QString factKeyOf(const Result& result)
{
    return (result.outcome == Outcome::GivenUp ? givenUpPrefix : finishedPrefix)
           + QString::fromStdString(result.gameId);
}

QString factValueOf(const Result& result)
{
    return resultLine(result).section(u' ', 1);
}

QString sectionOf(Scope scope)
{
    if (!scope.kind)
        return QStringLiteral("total");
    return scope.level ? keyOf(*scope.kind) + u'-' + keyOf(*scope.level) : keyOf(*scope.kind);
}

QString earlierKey(Scope scope, const Result& next)
{
    return earlierPrefix + sectionOf(scope) + u'/' + factKeyOf(next);
}

QString tallyLine(const Tally& tally)
{
    QStringList words;
    for (const int count :
         {tally.won, tally.lost, tally.wonWithoutHelp, tally.givenUp, tally.streak,
          tally.bestStreak, tally.accuracy.winnable, tally.accuracy.kept})
        words << QString::number(count);
    return words.join(u' ');
}

Tally tallyFromLine(const QString& line)
{
    const auto count = [words = line.split(u' ')](int place) {
        return countFrom(words.value(place));
    };
    return {count(0), count(1), count(2), count(3), count(4), count(5), {count(6), count(7)}};
}

QList<NamedFact> countedGames(const Facts& facts)
{
    QSet<QString> cleared;
    for (const NamedFact& reset : factsUnder(facts, resetPrefix)) {
        const QStringList keys = reset.value.split(u' ');
        cleared.unite({keys.begin(), keys.end()});
    }
    QList<NamedFact> games;
    for (const QLatin1String prefix : {earlierPrefix, finishedPrefix, givenUpPrefix}) {
        for (const NamedFact& fact : factsUnder(facts, prefix)) {
            const bool wasFinished =
                prefix == givenUpPrefix && facts.contains(finishedPrefix + fact.name);
            if (const QString key = prefix + fact.name; !wasFinished && !cleared.contains(key))
                games.append({key, fact.value, fact.stamp});
        }
    }
    std::ranges::stable_sort(games, {}, &NamedFact::stamp);
    return games;
}

Scores scoresFrom(const Facts& facts)
{
    Scores scores;
    for (const NamedFact& game : countedGames(facts)) {
        const QString id = game.name.mid(game.name.indexOf(u'/') + 1);
        if (game.name.startsWith(earlierPrefix))
            addEarlier(scores, game, facts);
        else if (const std::optional<Result> result = resultFromLine(id + u' ' + game.value))
            scores.add(*result);
    }
    return scores;
}

} // namespace lastpick

#include "play/scoreboard.h"

#include "store/ids.h"
#include "store/result_line.h"
#include "text/keys.h"

namespace lastpick {
namespace {

constexpr QLatin1String finishedPrefix("games/");
constexpr QLatin1String givenUpPrefix("given-up/");
constexpr QLatin1String friendsPrefix("friends/");
/// The value of a reset lists the keys that it clears.
constexpr QLatin1String resetPrefix("resets/");

/// The games that no reset has cleared, each under its whole key, oldest first.
QList<NamedFact> countedGames(const Facts& facts)
{
    QSet<QString> cleared;
    for (const NamedFact& reset : factsUnder(facts, resetPrefix)) {
        const QStringList keys = reset.value.split(u' ');
        cleared.unite({keys.begin(), keys.end()});
    }
    QList<NamedFact> games;
    for (const QLatin1String prefix : {earlierPrefix, finishedPrefix, givenUpPrefix}) {
        for (const NamedFact& game : factsUnder(facts, prefix)) {
            const bool wasFinished =
                prefix == givenUpPrefix && facts.contains(finishedPrefix + game.name);
            if (const QString key = prefix + game.name; !wasFinished && !cleared.contains(key))
                games.append({{game.stamp, game.value}, key});
        }
    }
    std::ranges::stable_sort(games, {}, &Fact::stamp);
    return games;
}

/// How the value of a game against one friend begins, such as "sticks guest ".
QString pairing(GameKind kind, const std::string& friendId)
{
    const QString id = QString::fromStdString(friendId);
    return keyOf(kind) + u' ' + (isPlayerId(id) ? id : QStringLiteral("guest")) + u' ';
}

} // namespace

NamedFact factOf(const Result& result)
{
    return {{.value = resultLine(result).section(u' ', 1)},
            (result.outcome == Outcome::GivenUp ? givenUpPrefix : finishedPrefix)
                + QString::fromStdString(result.gameId)};
}

Scores scoresFrom(const Facts& facts)
{
    Scores scores;
    for (const NamedFact& game : countedGames(facts)) {
        const QString id = game.name.mid(game.name.indexOf(u'/') + 1);
        if (game.name.startsWith(earlierPrefix))
            addEarlierGames(scores, game, facts);
        else if (const std::optional<Result> result = resultFromLine(id + u' ' + game.value))
            scores.add(*result);
    }
    return scores;
}

FriendTally friendTallyIn(const Facts& facts, GameKind kind, const std::string& id)
{
    const QString wanted = pairing(kind, id);
    FriendTally tally;
    for (const NamedFact& game : factsUnder(facts, friendsPrefix)) {
        if (game.value.startsWith(wanted)) {
            tally.one = sumOfCounts(tally.one, countFrom(game.value.section(u' ', 2, 2)));
            tally.two = sumOfCounts(tally.two, countFrom(game.value.section(u' ', 3, 3)));
        }
    }
    return tally;
}

Scoreboard::Scoreboard(DataFolder& folder) : m_folder(folder), m_scores(scoresFrom(folder.facts()))
{
    connect(&folder, &DataFolder::changed, this, [this] {
        const Scores before = std::exchange(m_scores, scoresFrom(m_folder.facts()));
        if (m_scores != before)
            emit changed();
    });
}

void Scoreboard::totals(GameKind kind, int& personWins, int& computerWins,
                        std::optional<double>& percentage) const
{
    const Tally tally = m_scores.tally({kind, std::nullopt});
    personWins = tally.won;
    computerWins = tally.lost;
    percentage = tally.percentage();
}

bool Scoreboard::canUndoReset() const
{
    return !factsUnder(m_folder.facts(), resetPrefix).isEmpty();
}

void Scoreboard::record(const Result& result)
{
    if (const NamedFact game = factOf(result); !m_folder.facts().contains(game.name))
        m_folder.set({{game.name, game.value}});
}

void Scoreboard::recordFriendGame(const Match& match)
{
    const QString key = friendsPrefix + QString::fromStdString(match.id);
    const QString wins = match.winningSide() == Side::One ? "1 0" : "0 1";
    if (!m_folder.facts().contains(key))
        m_folder.set({{key, pairing(match.kind(), match.lineup.two.friendId) + wins}});
}

void Scoreboard::reset()
{
    QStringList keys;
    for (const NamedFact& game : countedGames(m_folder.facts()))
        keys << game.name;
    m_folder.set({{resetPrefix + uniqueName(), keys.join(u' ')}});
}

void Scoreboard::undoReset()
{
    if (canUndoReset())
        m_folder.takeBack(resetPrefix + factsUnder(m_folder.facts(), resetPrefix).last().name);
}

} // namespace lastpick

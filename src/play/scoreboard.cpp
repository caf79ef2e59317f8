#include "play/scoreboard.h"

#include "store/format_one.h"
#include "store/result_line.h"
#include "text/keys.h"

namespace lastpick {
namespace {

constexpr QLatin1String guest("guest");

/// The games that no reset has cleared, each under its whole key, oldest first.
QList<NamedFact> countedGames(const Facts& facts)
{
    // The value of a reset lists the keys that it clears.
    QSet<QString> cleared;
    for (const NamedFact& reset : factsUnder(facts, keys::resets())) {
        const QStringList paths = reset.value.split(u' ');
        cleared.unite({paths.begin(), paths.end()});
    }
    // One window may give up a game that another still finishes.
    for (const NamedFact& game : factsUnder(facts, keys::givenUp())) {
        if (!valueOf(facts, keys::games(game.name)).isEmpty())
            cleared << keys::givenUp(game.name).path;
    }
    QList<NamedFact> games;
    for (const Section& section : {keys::earlierGames, keys::games, keys::givenUp}) {
        for (const NamedFact& game : factsUnder(facts, section())) {
            if (const QString path = section.prefix + game.name; !cleared.contains(path))
                games.append({{game.stamp, game.value}, path});
        }
    }
    std::ranges::stable_sort(games, {}, &Fact::stamp);
    return games;
}

} // namespace

Scores scoresFrom(const Facts& facts)
{
    Scores scores;
    for (const NamedFact& game : countedGames(facts)) {
        const QString id = game.name.mid(game.name.indexOf(u'/') + 1);
        if (game.name.startsWith(keys::earlierGames.prefix))
            addEarlierGames(scores, game, facts);
        else if (const std::optional<Result> result = resultFromLine(id + u' ' + game.value))
            scores.add(*result);
    }
    return scores;
}

FriendTally friendTallyIn(const Facts& facts, GameKind kind, const QString& friendId,
                          const RosterIndex& index)
{
    FriendTally tally;
    for (const NamedFact& game : factsUnder(facts, keys::friendGames())) {
        const QStringList words = game.value.split(u' ');
        if (words.first() == keyOf(kind)
            && index.mainId(words.value(1)) == (friendId.isEmpty() ? guest : friendId)) {
            tally.one = sumOfCounts(tally.one, countFrom(words.value(2)));
            tally.two = sumOfCounts(tally.two, countFrom(words.value(3)));
        }
    }
    return tally;
}

Scoreboard::Scoreboard(PlayerWork& work) : m_work(work), m_scores(scoresFrom(work.facts()))
{
    connect(&work, &PlayerWork::reloaded, this, &Scoreboard::recount);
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
    return !m_work.under(keys::resets()).isEmpty();
}

void Scoreboard::record(const Result& result)
{
    const QString id = QString::fromStdString(result.gameId);
    const Key key = resultKey(result);
    if (!m_work.value(key).isEmpty() || !m_work.value(keys::games(id)).isEmpty())
        return;
    const bool wasGivenUp = !m_work.value(keys::givenUp(id)).isEmpty();
    // The work hands each change to another thread, on which Records::save() writes it.
    m_work.set(key, resultValue(result));
    if (wasGivenUp)
        recount();
    else
        m_scores.add(result);
    emit changed();
}

void Scoreboard::recordFriendGame(const Match& match)
{
    const Key key = keys::friendGames(QString::fromStdString(match.id));
    const QString friendId = QString::fromStdString(match.lineup.two.friendId);
    const QStringList words{keyOf(match.kind()), friendId.isEmpty() ? guest : friendId.simplified(),
                            match.winningSide() == Side::One ? "1 0" : "0 1"};
    if (m_work.value(key).isEmpty())
        m_work.set(key, words.join(u' '));
}

void Scoreboard::reset()
{
    QStringList paths;
    for (const NamedFact& game : countedGames(m_work.facts()))
        paths << game.name;
    m_work.set(keys::resets(randomId()), paths.join(u' '));
    recount();
}

void Scoreboard::undoReset()
{
    if (const QList<NamedFact> resets = m_work.under(keys::resets()); !resets.isEmpty())
        m_work.set(keys::resets(resets.last().name), {});
    recount();
}

void Scoreboard::recount()
{
    const Scores before = std::exchange(m_scores, scoresFrom(m_work.facts()));
    if (m_scores != before)
        emit changed();
}

} // namespace lastpick

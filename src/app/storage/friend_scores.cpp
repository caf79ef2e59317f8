#include "app/storage/friend_scores.h"

#include "app/formats/keys.h"
#include "app/formats/result_line.h"
#include "app/storage/roster.h"

namespace lastpick {
namespace {

constexpr QLatin1String friendsPrefix("friends/");

/// How the value of a game against one friend begins, such as "sticks guest ".
QString pairing(GameKind kind, const std::string& friendId)
{
    const QString id = QString::fromStdString(friendId);
    return keyOf(kind) + u' ' + (isPlayerId(id) ? id : QStringLiteral("guest")) + u' ';
}

} // namespace

FriendTally FriendScores::tally(GameKind kind, const std::string& friendId) const
{
    const QString wanted = pairing(kind, friendId);
    FriendTally tally;
    for (const NamedFact& game : factsUnder(m_folder.facts(), friendsPrefix)) {
        if (game.value.startsWith(wanted)) {
            tally.one = sumOfCounts(tally.one, countFrom(game.value.section(u' ', 2, 2)));
            tally.two = sumOfCounts(tally.two, countFrom(game.value.section(u' ', 3, 3)));
        }
    }
    return tally;
}

void FriendScores::record(const Match& match)
{
    const QString key = friendsPrefix + QString::fromStdString(match.id);
    const QString wins = match.winningSide() == Side::One ? "1 0" : "0 1";
    if (!m_folder.facts().contains(key))
        m_folder.set({{key, pairing(match.kind(), match.lineup.two.friendId) + wins}});
}

} // namespace lastpick

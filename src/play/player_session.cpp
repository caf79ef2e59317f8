#include "play/player_session.h"

#include "nim/review.h"
#include "store/ids.h"

#include <utility>

namespace lastpick {

QString playerFolder(const QString& id)
{
    return id == firstPlayerId ? QString() : "players/" + id;
}

PlayerSession::PlayerSession(QString id, Disk& disk, SessionOptions options)
    : m_id(std::move(id)), m_disk(disk), m_options(std::move(options)),
      m_folder(disk.folder(playerFolder(m_id)))
{}

GameModel& PlayerSession::model(GameKind kind)
{
    if (const auto opened = m_models.find(kind); opened != m_models.end())
        return opened->second;
    GameModel& table =
        m_models.try_emplace(kind, m_settings.setup(kind), m_options.replyDelay, m_options.seed)
            .first->second;
    m_autosaves.try_emplace(kind, table, m_folder);
    watch(table);
    connect(&table, &GameModel::setupChanged, this,
            [this, &table] { m_settings.setSetup(table.setup()); });
    return table;
}

FriendTally PlayerSession::friendTally(GameKind kind, const std::string& friendId)
{
    const FriendTally here = friendTallyIn(m_folder.facts(), kind, friendId);
    const QString otherId = QString::fromStdString(friendId);
    if (!isPlayerId(otherId) || otherId == m_id)
        return here;
    // Each keeps the games of their own table, so that nobody writes in another's folder.
    const DataFolder& theirs = m_disk.folder(playerFolder(otherId));
    connect(&theirs, &DataFolder::changed, &m_scoreboard, &Scoreboard::changed,
            Qt::UniqueConnection);
    const FriendTally there = friendTallyIn(theirs.facts(), kind, m_id.toStdString());
    return {here.one + there.two, here.two + there.one};
}

void PlayerSession::watch(GameModel& model)
{
    connect(&model, &GameModel::concluded, this, &PlayerSession::count);
    connect(&model, &GameModel::changed, this,
            [this, &model](Change change) { follow(model.match(), change); });
}

void PlayerSession::count(const Match& match)
{
    if (const std::optional<Result> result = match.result())
        scoreboard().record(*result);
    else if (match.game.isOver())
        scoreboard().recordFriendGame(match);
}

void PlayerSession::follow(const Match& match, Change change)
{
    // Other windows may have played meanwhile, and a game's first and last scenes show the score.
    if (change == Change::Replaced || match.game.isOver())
        m_folder.read(Purpose::Look);
    // Noted as it is made, so that Undo does not hide it. Side Two is somebody else.
    const int ply = match.game.ply() - 1;
    if (change != Change::Moved || match.lineup.sideAt(ply) != Side::One
        || !match.lineup.one.isPerson())
        return;
    if (const ReviewedMove move = reviewMove(match.game, ply); move.verdict == Verdict::Mistake)
        progress().noteMistake(move.before);
}

} // namespace lastpick

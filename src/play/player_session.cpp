#include "play/player_session.h"

#include "nim/match.h"

namespace lastpick {
namespace {

/// The folder of a player's settings and saved games, which the window begins to read at once.
std::shared_ptr<CachedFolder> openFolder(const QString& id, Roster& roster, Mode mode)
{
    std::shared_ptr<CachedFolder> folder =
        roster.dataFolder().folder(logFolderName(roster.logToWrite(id)));
    if (mode == Mode::Window)
        folder->open();
    return folder;
}

/// Whether the setup could have dealt the match, and the match is still to be played.
bool isFreshDealOf(const Setup& setup, const Match& match)
{
    Lineup lineup = setup.lineup;
    if (setup.starting == Starting::InTurns)
        lineup.first = match.lineup.first;
    return !match.game.isOver() && match.game.start() == setup.start && match.lineup == lineup
           && match.hints == setup.hints;
}

} // namespace

PlayerSession::PlayerSession(const QString& id, Roster& roster, SessionOptions options)
    : m_roster(roster), m_options(std::move(options)),
      m_folder(openFolder(id, roster, m_options.mode)), m_work(roster, id)
{
    m_work.sync();
    connect(m_folder.get(), &CachedFolder::opened, this, &PlayerSession::loaded);
    connect(&m_work, &PlayerWork::reloaded, this, &PlayerSession::loaded);
    connect(m_folder.get(), &CachedFolder::aboutToWrite, this,
            [this] { m_roster.prepareLog(this->id()); });
}

bool PlayerSession::isOpen() const
{
    return m_options.mode != Mode::Window || m_folder->isOpen();
}

PlayerWork& PlayerSession::workOf(const QString& otherId)
{
    return m_othersWork.try_emplace(otherId, m_roster, otherId).first->second;
}

GameModel& PlayerSession::model(GameKind kind)
{
    if (const auto opened = m_models.find(kind); opened != m_models.end())
        return opened->second;
    GameModel& model =
        m_models.try_emplace(kind, m_settings.setup(kind), m_options.replyDelay, m_options.seed)
            .first->second;
    resume(model);
    // The model concludes a game before it reports the change. If the program is killed between
    // the two, the game comes back one move short, and its id keeps it from counting twice.
    connect(&model, &GameModel::changed, this, [this, &model] {
        m_folder->add({.games = {{model.kind(), {model.match(), model.replaced()}}}});
    });
    connect(&model, &GameModel::setupChanged, this,
            [this, &model] { m_settings.setSetup(model.setup()); });
    recordResultsOf(model);
    return model;
}

FriendTally PlayerSession::friendTally(GameKind kind, const std::string& friendId)
{
    const RosterIndex& index = m_roster.index();
    const QString otherId = index.mainId(QString::fromStdString(friendId));
    const FriendTally here = friendTallyIn(m_work.facts(), kind, otherId, index);
    if (!m_roster.info(otherId) || otherId == index.mainId(id()))
        return here;
    // Each keeps the games of their own window, so that nobody writes in another's log.
    const PlayerWork& theirs = workOf(otherId);
    connect(&theirs, &PlayerWork::reloaded, &m_scoreboard, &Scoreboard::changed,
            Qt::UniqueConnection);
    const FriendTally there = friendTallyIn(theirs.facts(), kind, index.mainId(id()), index);
    return {here.one + there.two, here.two + there.one};
}

void PlayerSession::recordResultsOf(GameModel& model)
{
    connect(&model, &GameModel::concluded, this, &PlayerSession::recordResult);
    connect(&model, &GameModel::changed, this,
            [this, &model](Change change) { followGame(model.match(), change); });
}

void PlayerSession::resume(GameModel& model) const
{
    const auto saved = m_folder->contents().games.find(model.kind());
    if (saved == m_folder->contents().games.end())
        return;
    Match match = saved->match;
    // Two windows that open on the same fresh deal go on to play two games, and both count.
    if (match.scoring == Scoring::Untouched)
        match.id = model.match().id;
    if (!match.isUnfinished() && !isFreshDealOf(model.setup(), match))
        match = model.match();
    if (const std::optional<Match>& replaced = saved->replaced)
        model.load(*replaced);
    model.load(match);
}

void PlayerSession::recordResult(const Match& match)
{
    if (const std::optional<Result> result = match.result())
        m_scoreboard.record(*result);
    else if (match.game.isOver())
        m_scoreboard.recordFriendGame(match);
}

void PlayerSession::followGame(const Match& match, Change change)
{
    // Other windows may have played meanwhile, and a game's first and last scenes show the score.
    if (change == Change::Replaced || match.game.isOver())
        m_work.sync();
    // Reported as it is made, so that Undo does not hide it. Side Two is somebody else.
    const int ply = match.game.ply() - 1;
    if (change != Change::Moved || match.lineup.sideAt(ply) != Side::One
        || !match.lineup.one.isPerson())
        return;
    if (const ReviewedMove move = reviewMove(match.game, ply); move.verdict == Verdict::Mistake)
        emit mistakeMade(move.before);
}

} // namespace lastpick

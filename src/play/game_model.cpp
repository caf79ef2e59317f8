#include "play/game_model.h"

#include <QUuid>

#include <utility>

namespace lastpick {
namespace {

/// The latest ply before the cursor that a person played.
std::optional<int> previousPersonsPly(const Match& match)
{
    for (int ply = match.game.ply() - 1; ply >= 0; --ply) {
        if (match.lineup.moverAt(ply).isPerson())
            return ply;
    }
    return std::nullopt;
}

} // namespace

Match beginMatch(const Setup& setup)
{
    // The id does not come from the seed: a seeded game played twice is two games.
    return {.id = QUuid::createUuid().toString(QUuid::Id128).toStdString(),
            .game = Game(setup.start),
            .lineup = setup.lineup,
            .scoring = Scoring::Untouched,
            .hints = setup.hints};
}

GameModel::GameModel(const Setup& setup, std::chrono::milliseconds replyDelay, Seed seed,
                     QObject* parent)
    : QObject(parent), m_setup(setup), m_match(beginMatch(setup)), m_dice(seed)
{
    m_replyTimer.setSingleShot(true);
    m_replyTimer.setInterval(replyDelay);
    connect(&m_replyTimer, &QTimer::timeout, this, &GameModel::playComputerMove);
}

SecretView GameModel::secretView() const
{
    return m_match.hints == Hints::On ? m_secretView : SecretView::Hidden;
}

bool GameModel::canUndo() const
{
    return previousPersonsPly(m_match) || m_replaced;
}

bool GameModel::canRedo() const
{
    return m_match.game.ply() < m_match.game.length();
}

std::optional<MoveError> GameModel::play(const Move& move)
{
    if (!m_match.game.isOver() && !m_match.isPersonsTurn())
        return MoveError::OutOfTurn;
    Game played = m_match.game;
    if (const std::optional<MoveError> error = played.play(move))
        return error;
    apply(Change::Moved, [&] {
        dropReplaced();
        m_match.game = played;
        if (m_match.scoring == Scoring::Untouched)
            m_match.scoring = Scoring::Underway;
    });
    return std::nullopt;
}

void GameModel::playComputerMove()
{
    const std::optional<Level> level = m_match.lineup.moverAt(m_match.game.ply()).level;
    if (!level || m_match.game.isOver())
        return;
    const std::optional<Move> move = m_customOpponent ? m_customOpponent(position(), m_dice)
                                                      : robotMove(*level, position(), m_dice);
    if (move)
        apply(Change::Moved, [&] { m_match.game.play(*move); });
    else
        apply(Change::Resigned, [this] { m_replies = Replies::Held; });
}

void GameModel::undo()
{
    const std::optional<int> ply = previousPersonsPly(m_match);
    if (!ply) {
        bringBack();
        return;
    }
    apply(Change::Stepped, [&] {
        m_match.game.seek(*ply);
        m_match.help = Help::Used;
    });
}

void GameModel::redo()
{
    if (!canRedo())
        return;
    apply(Change::Stepped, [this] {
        do
            m_match.game.seek(m_match.game.ply() + 1);
        while (canRedo() && !m_match.isPersonsTurn());
    });
}

void GameModel::newGame()
{
    begin(m_setup.start, m_setup.lineup);
}

void GameModel::playAgain()
{
    // A file can hold a game between two computers, in which the person has no seat.
    begin(m_match.game.start(), m_match.lineup.one.isPerson() ? m_match.lineup : m_setup.lineup);
}

void GameModel::playAgainst(Level level)
{
    m_setup.lineup.two = {level};
    m_setup.hints = Hints::On;
    emit setupChanged();
    begin(m_match.game.start(), m_setup.lineup);
}

void GameModel::start(const Setup& setup)
{
    m_setup = setup;
    emit setupChanged();
    load(beginMatch(setup));
}

void GameModel::setSetup(const Setup& setup)
{
    if (std::exchange(m_setup, setup) == setup)
        return;
    emit setupChanged();
    if (m_match.scoring == Scoring::Untouched)
        load(beginMatch(setup));
}

void GameModel::load(const Match& match)
{
    apply(Change::Replaced, [&] {
        // If one is kept already, nobody has moved since, so that is still the game to return to.
        if (!m_replaced && m_match.isUnfinished())
            m_replaced = m_match;
        m_match = match;
    });
}

void GameModel::bringBack()
{
    if (m_replaced)
        apply(Change::Replaced, [this] { m_match = *std::exchange(m_replaced, std::nullopt); });
}

void GameModel::giveUp()
{
    dropReplaced();
    newGame();
    dropReplaced();
}

void GameModel::markHelped()
{
    if (m_match.help == Help::None)
        apply(Change::HelpChanged, [this] { m_match.help = Help::Used; });
}

void GameModel::setSecretView(SecretView view)
{
    apply(Change::HelpChanged, [&] { m_secretView = view; });
}

void GameModel::setReplies(Replies replies)
{
    m_replies = replies;
    scheduleReply();
}

void GameModel::apply(Change change, const std::function<void()>& edit)
{
    edit();
    if (!m_match.game.isOver() && secretView() == SecretView::Shown)
        m_match.help = Help::Used;
    if (m_match.game.isOver() && m_match.scoring == Scoring::Underway) {
        m_match.scoring = Scoring::Counted;
        emit concluded(m_match);
    }
    scheduleReply();
    emit changed(change);
}

void GameModel::begin(const Position& start, Lineup lineup)
{
    if (m_setup.starting == Starting::InTurns) {
        // The other side starts next, unless nobody moved in the last game.
        const bool wasPlayed = m_match.scoring != Scoring::Untouched;
        lineup.first = wasPlayed ? otherSide(m_match.lineup.first) : m_match.lineup.first;
    }
    load(beginMatch({start, lineup, m_setup.starting, m_setup.hints}));
}

void GameModel::dropReplaced()
{
    const std::optional<Match> dropped = std::exchange(m_replaced, std::nullopt);
    if (dropped && dropped->scoring == Scoring::Underway)
        emit concluded(*dropped);
}

void GameModel::scheduleReply()
{
    if (m_replies == Replies::Automatic && !m_match.game.isOver() && !m_match.isPersonsTurn())
        m_replyTimer.start();
    else
        m_replyTimer.stop();
}

} // namespace lastpick

#include "text/move_code.h"

#include "nim/solver.h"
#include "text/game_words.h"
#include "text/typed_text.h"

namespace lastpick {

QString MoveCode::write(const Move& move, GameKind kind)
{
    return wordsOf(kind).writeMove(move);
}

QStringList MoveCode::ofWinningMoves(const Position& position)
{
    QStringList codes;
    for (const Move& move : winningMoves(position))
        codes << write(move, position.rules.kind);
    return codes;
}

Expected<Move> MoveCode::read(const QString& typed, GameKind kind)
{
    if (typed.size() > typedTextLimit)
        return Failure{[] { return tr("That is too long to be a move."); }};
    if (const std::optional<Move> move = wordsOf(kind).readMove(bareForm(typed)))
        return *move;
    return Failure{[kind] { return wordsOf(kind).notAMove(); }};
}

} // namespace lastpick

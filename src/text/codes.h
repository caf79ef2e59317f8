#pragma once

// Positions and moves as the short text that people type, paste and store.

#include "nim/position.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QStringList>

namespace lastpick {

/// Positions as short text, such as "sticks 21 take 1,3,4" or "candy 3-5-7 misere".
class PositionCode {
    Q_DECLARE_TR_FUNCTIONS(PositionCode)

public:
    /// The code of a position. It is the same in every language.
    [[nodiscard]] static QString write(const Position& position);
    /// Reads a code as people type and paste it.
    [[nodiscard]] static Expected<Position> read(const QString& typed);

private:
    /// Reads what is left of a code once its game and its ending are known.
    static Expected<Position> readTable(const QString& text, Rules rules);
    /// Reads what follows the word "take": a limit, or amounts and ranges of them.
    static Expected<TakeSet> readTakes(const QString& text);
    /// The refusal of takes that are no take-set.
    static Failure wrongTakes();
    /// The refusal of a start that leaves nothing to play.
    static Failure noMoveFrom(const Position& position);
};

/// Moves as short text, such as "2:3". It is the same in every language.
class MoveCode {
    Q_DECLARE_TR_FUNCTIONS(MoveCode)

public:
    /// The code of a move.
    [[nodiscard]] static QString write(const Move& move, GameKind kind);
    /// The codes of all moves that win.
    [[nodiscard]] static QStringList ofWinningMoves(const Position& position);
    /// Reads a move as people type it. The move may still be illegal.
    [[nodiscard]] static Expected<Move> read(const QString& typed, GameKind kind);
};

} // namespace lastpick

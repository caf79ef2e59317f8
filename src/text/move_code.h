#pragma once

#include "nim/position.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QStringList>

namespace lastpick {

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

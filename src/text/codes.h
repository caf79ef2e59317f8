#pragma once

// Positions and moves as the short text that people type, paste and store, and the parts from which
// each game reads its own.

#include "nim/position.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QRegularExpression>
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
    static Expected<Position> readRowsAndTakes(const QString& text, Rules rules);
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

/// The numbers in one part of a position code, and what stands between them.
class NumberList {
    Q_DECLARE_TR_FUNCTIONS(NumberList)

public:
    std::vector<int> numbers;
    QStringList separators; ///< One character each, such as "-", or empty for a space.

    /// Reads whole numbers from text in plain form, unless it could mean something else as well.
    [[nodiscard]] static Expected<NumberList> read(QString text);
    /// The refusal of numbers that may not all belong together, as in "3-5-7 (3)".
    [[nodiscard]] static Failure unclear();

    /// The numbers with each dash read as a range; nothing if one runs backwards, runs on, or
    /// leaves the limit.
    [[nodiscard]] std::optional<std::vector<int>> spelledOut(Range limit) const;

private:
    /// What keeps a text from being a list of whole numbers, if anything does.
    static std::optional<Failure> flawIn(const QString& list);
};

/// A pattern for whole words, with the dash or underscore that may join them to their neighbours.
[[nodiscard]] QRegularExpression wordPattern(const QString& words);

/// Reads a list whose last number may follow "and", in any of our languages.
[[nodiscard]] Expected<NumberList> readSpokenList(const QString& text);

/// Reads the size of each row, within the game's limits.
[[nodiscard]] Expected<std::vector<int>> readRowSizes(const QString& text, GameKind kind);

/// Reads "1:2" or "1 2".
[[nodiscard]] std::optional<Move> readRowMove(const QString& text);

} // namespace lastpick

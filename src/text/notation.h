#pragma once

// The parts from which each game reads its codes and its moves.

#include "nim/position.h"
#include "nim/rules.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <optional>
#include <vector>

namespace lastpick {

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

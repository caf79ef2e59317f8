// The parts from which each game reads its codes and its moves.
#pragma once

#include "nim/position.h"
#include "text/number_list.h"

#include <QRegularExpression>

namespace lastpick {

/// A pattern for whole words, with the dash or underscore that may join them to their neighbours.
[[nodiscard]] QRegularExpression wordPattern(const QString& words);

/// Reads a list whose last number may follow "and", in any of our languages.
[[nodiscard]] Expected<NumberList> readSpokenList(const QString& text);

/// Reads the size of each row, within the game's limits.
[[nodiscard]] Expected<std::vector<int>> readRowSizes(const QString& text, GameKind kind);

/// Reads "1:2" or "1 2".
[[nodiscard]] std::optional<Move> readRowMove(const QString& text);

} // namespace lastpick

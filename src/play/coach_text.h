#pragma once

#include "nim/hint.h"
#include "nim/match.h"
#include "text/rules_text.h"

#include <QCoreApplication>

namespace lastpick {

/// The coach's sentences: hints, the secret and the review. They are written for a nine-year-old.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    /// One step of a hint.
    [[nodiscard]] static Message hint(const Hint& hint, const Position& position);
    /// A move as an instruction.
    [[nodiscard]] static QString take(const Move& move, GameKind kind);
    /// A winning move, and why it wins. This gives the secret away.
    [[nodiscard]] static QString winningMove(const Position& position, const Move& move);
    /// Why the player who is left with a lost position cannot escape.
    [[nodiscard]] static QString whyItIsATrap(const Position& left);
    /// The secret of a position, what that means for the player to move, and how to read its
    /// picture.
    [[nodiscard]] static Message secret(const Position& position);
    /// The secret of the position that the hand would leave, and whether that move wins.
    [[nodiscard]] static QString explainAfterHand(const Position& left);
    /// Whether a position is a trap, and why, in a dozen words.
    [[nodiscard]] static QString explain(const Position& position);
    /// A verdict as a sentence. It keeps the secret.
    [[nodiscard]] static QString verdict(Verdict verdict);
    /// The summary of a finished game. It does not give the secret away.
    [[nodiscard]] static QString story(const Game& game, const Lineup& lineup);
};

} // namespace lastpick

#pragma once

#include "nim/match.h"

#include <QCoreApplication>

namespace lastpick {

/// What the two sides are called. One without a name is "the computer", or "Player 1" or 2.
struct Names {
    QString one;
    QString two;

    /// The name of whoever sits on a side.
    [[nodiscard]] const QString& on(Side side) const { return side == Side::One ? one : two; }
};

/// The sentences about a game in progress, which the window and the terminal share.
class PlayText {
    Q_DECLARE_TR_FUNCTIONS(PlayText)

public:
    /// Whose turn it is, or who has won.
    [[nodiscard]] static QString status(const Match& match, const Names& names = {});
    /// Who took what, as a sentence. Against the computer the person is "you", whatever the name.
    [[nodiscard]] static QString move(Actor actor, const Move& move, GameKind kind,
                                      const QString& name = {});
    /// The move of one ply of a match, as a sentence.
    [[nodiscard]] static QString moveAt(const Match& match, int ply, const Names& names = {});
    /// The latest move, and why it ended the game if pieces are left. Empty before the first.
    [[nodiscard]] static QString lastMove(const Match& match, const Names& names = {});
    /// Who took how many, short enough to stand by the pieces.
    [[nodiscard]] static QString shortMove(const Match& match, int ply, const Names& names = {});
    /// What is on the table, as a sentence.
    [[nodiscard]] static QString describe(const Position& position);
    /// Why a move is refused.
    [[nodiscard]] static QString refusal(MoveError error, const Position& position,
                                         const Move& move);
    /// A verdict on a move, short enough for a list.
    [[nodiscard]] static QString verdict(const ReviewedMove& move);
    /// One game's wins and the person's share of them.
    [[nodiscard]] static QString totals(int personWins, int computerWins,
                                        std::optional<double> percentage);
    /// A tally's figures, in the order of the statistics' columns.
    [[nodiscard]] static QStringList figures(const Tally& tally);
    /// Why a finished game leaves the score alone; empty if it counted.
    [[nodiscard]] static QString whyNotScored(const Match& match);

private:
    /// The headline while the game goes on.
    static QString turn(Actor actor, const QString& name);
    /// The headline of a finished game.
    static QString winner(Actor actor, const QString& name);
};

} // namespace lastpick

#pragma once

#include "nim/scores.h"
#include "play/ui/game_scene.h"
#include "widgets/canvas.h"

#include <QCoreApplication>

namespace lastpick {

/// The scores as pictures, each with its words for screen readers.
class ScoreCharts {
    Q_DECLARE_TR_FUNCTIONS(ScoreCharts)

public:
    /// Shows the share of games won, as a ring around its percentage, above both sides' totals.
    static void showRing(Canvas& canvas, const Tally& tally);
    /// Shows the share of winning moves that the player found in the latest of these games, which
    /// are given oldest first. A won game has a tick.
    static void showCurve(Canvas& canvas, std::vector<Result> games);
    /// A card for each robot, with the score in one game or in all. Those that the player has
    /// beaten wear a medal. A press asks to play it; without that function, they are only pictures.
    [[nodiscard]] static std::vector<Card> robotCards(const Scores& scores,
                                                      std::optional<GameKind> kind,
                                                      const std::function<void(Level)>& play);
};

} // namespace lastpick

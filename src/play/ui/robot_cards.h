#pragma once

#include "nim/scores.h"
#include "play/ui/game_scene.h"

#include <QCoreApplication>

namespace lastpick {

/// The robots as a collection: those that the player has beaten are in colour, and wear a medal.
class RobotCards {
    Q_DECLARE_TR_FUNCTIONS(RobotCards)

public:
    /// A card for each level, with the score in one game or in all. A press asks to play it;
    /// without that function, the cards are only pictures.
    [[nodiscard]] static std::vector<Card> of(const Scores& scores, std::optional<GameKind> kind,
                                              const std::function<void(Level)>& play);

private:
    /// What a card's picture and figures say.
    static QString spoken(const Tally& tally);
    /// Draws both sides' wins over a bar, or an invitation before the first game.
    static void paintScore(QPainter& painter, const QRectF& box, const Tally& tally);
};

} // namespace lastpick

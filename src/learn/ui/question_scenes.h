#pragma once

#include "learn/lesson.h"
#include "nim/setup.h"
#include "play/ui/game_scene.h"
#include "text/rules_text.h"

#include <QCoreApplication>

namespace lastpick {

/// What a table looks like while a question is asked and explained. Lessons, the Challenge and
/// practice all start from these, and add their own buttons.
class QuestionScenes {
    Q_DECLARE_TR_FUNCTIONS(QuestionScenes)

public:
    /// A table that is only there to be looked at. An aid of groups is drawn on it.
    [[nodiscard]] static GameScene picture(const Position& table, Aid aid,
                                           const Message& speech = {});
    /// The question, with as much of the aid as its support allows.
    [[nodiscard]] static GameScene asking(const Question& question, Aid aid);
    /// What the player's own answer left, and what comes of it.
    [[nodiscard]] static GameScene verdict(const Question& question, const Answer& answer, Aid aid);
    /// The right answer and its reason.
    [[nodiscard]] static GameScene solution(const Question& question, Aid aid);
    /// Points at the pieces that a move takes, and says how many they are.
    static void mark(BoardScene& board, const Move& move);
    /// Adds the two answers to "First or second?" or, once the player has chosen, the way back.
    /// Under a worked answer only the right one stands out.
    static void offerChoice(GameScene& scene, const Question& question, std::optional<Side> chosen,
                            const std::function<void(Side)>& choose);
};

} // namespace lastpick

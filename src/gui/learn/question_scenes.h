#pragma once

#include "app/wording/speech.h"
#include "core/coach/lesson.h"
#include "core/lineup.h"
#include "gui/table/table_scene.h"

#include <QCoreApplication>

namespace lastpick {

/// What a table looks like while a question is asked and explained. Lessons, the Challenge and
/// practice all start from these, and add their own buttons.
class QuestionScenes {
    Q_DECLARE_TR_FUNCTIONS(QuestionScenes)

public:
    /// A table that is only there to be looked at. An aid of groups is drawn on it.
    [[nodiscard]] static TableScene picture(const Position& table, Aid aid,
                                            const Speech& speech = {});
    /// The question, with as much of the aid as its support allows.
    [[nodiscard]] static TableScene asking(const Question& question, Aid aid);
    /// What the player's own answer left, and what comes of it.
    [[nodiscard]] static TableScene verdict(const Question& question, const Answer& answer,
                                            Aid aid);
    /// The right answer and its reason.
    [[nodiscard]] static TableScene solution(const Question& question, Aid aid);
    /// Points at the pieces that a move takes, and says how many they are.
    static void mark(BoardScene& board, const Move& move);
    /// Adds the two answers to "First or second?" or, once the player has chosen, the way back.
    /// Under a worked answer only the right one stands out.
    static void offerChoice(TableScene& scene, const Question& question, std::optional<Side> chosen,
                            const std::function<void(Side)>& choose);
};

} // namespace lastpick

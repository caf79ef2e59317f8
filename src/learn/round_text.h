#pragma once

#include "learn/lesson_run.h"

namespace lastpick {

/// The words of a round. The headline, the line and what the robot says are twelve at most.
class RoundText {
    Q_DECLARE_TR_FUNCTIONS(RoundText)

public:
    /// What has happened, or what is asked.
    [[nodiscard]] static QString headline(const LessonRun& run);
    /// What stands under the headline: what to do next, with these pieces in the hand.
    [[nodiscard]] static QString line(const LessonRun& run, const Move& hand = {});
    /// What the robot says, if anything.
    [[nodiscard]] static QString robotSays(const LessonRun& run);
    /// The text of a button.
    [[nodiscard]] static QString button(Command command);
    /// The words and the pictures of a round as sentences, for a screen reader.
    [[nodiscard]] static QString spoken(const LessonRun& run);
    /// How many of a lesson's stars are won, as a sentence.
    [[nodiscard]] static QString stars(int won, const Lesson& lesson);

private:
    /// The line while there is a move to make: the help that is needed most, or else the rules.
    static QString advice(const LessonRun& run, const Move& hand);
    /// What a turn may take and how the game is won, in ten words.
    static QString briefRules(const Rules& rules);
    /// What the strip, the groups and the lit pieces show.
    static QString spokenAids(const LessonRun& run);
};

} // namespace lastpick

#pragma once

#include "text/rules_text.h"

#include <string>

namespace lastpick {

struct Lesson;
struct Question;

/// The words of one lesson.
struct LessonWords {
    QString title;   ///< Short enough to stand below a stop of the path.
    Message opening; ///< Sets the task beside the opening picture.
    Message nudge;   ///< What to do at a puzzle. It holds for every won table of the lesson.
    Message rule;    ///< Told at the end, beside the closing picture.
};

/// The words of the lesson with that key, in the current language. Empty if there is none.
[[nodiscard]] LessonWords lessonWords(const std::string& key);
/// What a lesson says over a table: its nudge, and what to do at a trap if this may be one.
[[nodiscard]] Message lessonPrompt(const Lesson& lesson, const Question& question);
/// How many right answers a lesson has had, such as "3 solved".
[[nodiscard]] QString solvedText(int count);

} // namespace lastpick

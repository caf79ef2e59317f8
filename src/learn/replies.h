#pragma once

#include "learn/question.h"

namespace lastpick {

/// After a player has gone second at a worked trap: what the computer can try there, each as a
/// worked question. Moves that leave the same table come once, and of more than six an even spread
/// is taken. After any other answer there are none.
[[nodiscard]] std::vector<Question> repliesAfter(const Question& question, const Answer& answer);

} // namespace lastpick

#pragma once

#include "lab/training.h"

#include <QString>

namespace lastpick {

/// A spell of the Apprentice's training as one line, such as "2 1 WLW 3:1": its wins, its losses,
/// their order, and the tokens that it threw away.
[[nodiscard]] QString spellLine(const Experience& spell);

/// Adds the spell that such a line stands for. What makes no sense under the rules is left out.
void addSpell(Experience& experience, const QString& line, const Rules& rules);

} // namespace lastpick

#pragma once

#include "lab/apprentice.h"
#include "widgets/sheet.h"

#include <functional>

namespace lastpick {

/// Whose rules are asked for. Only the Apprentice needs a start as well.
enum class RulesFor { Chart, Apprentice };

using SetupHandler = std::function<void(const TrainingSetup&)>;

/// Lets the player change a setup on a sheet, and hands it on once it is confirmed and is a game.
Sheet* openRulesSheet(QWidget& parent, const TrainingSetup& setup, RulesFor purpose,
                      const SetupHandler& use);

} // namespace lastpick

#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "lab/apprentice.h"

namespace lastpick {

/// `train`: a fresh Apprentice plays many games and learns from them. Nothing is stored.
class TrainCommand {
    Q_DECLARE_TR_FUNCTIONS(TrainCommand)

public:
    /// Trains as the command line says, and reports what was learned.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);

private:
    /// The game to practise, if the Apprentice has cups for it.
    static Expected<TrainingSetup> readDrill(const Request& request);
    /// The number after --games, if it is within the limit.
    static Expected<int> readGames(const Request& request);
    /// The report for a script.
    static QJsonObject toJson(const TrainingReport& report, const Apprentice& apprentice,
                              const TrainingSetup& setup);
    /// The report for a person.
    static QString toText(const TrainingReport& report, const Apprentice& apprentice,
                          const TrainingSetup& setup);
};

} // namespace lastpick

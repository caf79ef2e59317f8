#pragma once

#include "lab/apprentice.h"
#include "text/rules_text.h"

#include <QCoreApplication>

namespace lastpick {

/// What the Apprentice says about itself.
class ApprenticeText {
    Q_DECLARE_TR_FUNCTIONS(ApprenticeText)

public:
    /// What the Apprentice's seat is called.
    [[nodiscard]] static QString name();
    /// The start, the rules and who begins.
    [[nodiscard]] static QString setup(const TrainingSetup& setup);

    /// How the Apprentice works, for someone who has just come.
    [[nodiscard]] static Message greeting(const Experience& experience);
    /// How a finished game ended, and what the Apprentice learned.
    [[nodiscard]] static Message afterGame(const TrainingGame& game);
    /// What some games against a level have brought so far.
    [[nodiscard]] static Message afterTraining(const std::vector<TrainingGame>& games, Level level);
    /// Says that the Apprentice is unbeatable, or never can be. Nothing while it is learning.
    [[nodiscard]] static std::optional<Message> verdict(const Apprentice& apprentice,
                                                        const TrainingSetup& setup);

private:
    /// How the empty cups of an unbeatable Apprentice compare with the traps.
    static QString trapsFound(const Apprentice& apprentice, const TrainingSetup& setup);
};

} // namespace lastpick

#pragma once

#include "app/storage/data_folder.h"
#include "core/coach/challenge.h"
#include "core/coach/mistakes.h"

#include <string>

namespace lastpick {

/// What one player has learnt and still has to practise.
class Progress : public QObject {
    Q_OBJECT

public:
    /// Follows the progress in a player's folder.
    explicit Progress(DataFolder& folder);

    /// Whether the lesson with that key has ever been finished.
    [[nodiscard]] bool isDone(const std::string& lesson) const;
    /// The keys of all finished lessons.
    [[nodiscard]] std::vector<std::string> doneKeys() const;
    /// Notes a finished lesson.
    void markDone(const std::string& lesson);

    /// How many steps of a lesson's warm-up are done, such as the piles of a half-filled chart.
    [[nodiscard]] int stepsDone(const std::string& lesson) const;
    /// Keeps that number, so that the lesson goes on from there.
    void setStepsDone(const std::string& lesson, int steps);

    /// The try at the Challenge with that key, if one is under way.
    [[nodiscard]] std::optional<ChallengeTry> challengeTry(const std::string& lesson) const;
    /// Keeps a try, so that neither its wins nor its present game can be left behind, or ends it.
    void setChallengeTry(const std::string& lesson, const std::optional<ChallengeTry>& attempt);

    /// The tables to practise.
    [[nodiscard]] Mistakes mistakes() const;
    /// Keeps a table on which the player gave a win away.
    void noteMistake(Position table);
    /// Counts that such a table was solved unaided in a round of practice.
    void noteSolved(const Position& table);

signals:
    /// The progress may be different.
    void changed();

private:
    /// Changes the list of mistakes as to one table, and stores the difference.
    void changeMistakes(void (Mistakes::*change)(const Position&), const Position& table);

    DataFolder& m_folder;
};

} // namespace lastpick

#pragma once

#include "learn/challenge.h"
#include "learn/mistakes.h"
#include "learn/struggle.h"
#include "store/data_folder.h"

namespace lastpick {

/// What one player has learnt and still has to practise. A lesson is given by its key.
class Progress {
public:
    /// Looks at a player's folder.
    explicit Progress(DataFolder& folder) : m_folder(folder) {}

    /// The folder, whose signal tells of every change, ours or another window's.
    [[nodiscard]] const DataFolder& folder() const { return m_folder; }

    /// Whether a lesson has ever been finished.
    [[nodiscard]] bool isDone(const std::string& lesson) const;
    /// All finished lessons.
    [[nodiscard]] std::vector<std::string> doneKeys() const;
    /// Notes a finished lesson.
    void markDone(const std::string& lesson);
    /// The ids of the pair that finished a lesson, unless it was also finished alone.
    [[nodiscard]] QStringList pairBehind(const std::string& lesson) const;
    /// Marks what follows as the work of two players or, given no ids, as that of one again.
    void setPair(const QStringList& ids) { m_pair = ids; }

    /// The latest tries at a lesson, oldest first. What makes no sense is left out.
    [[nodiscard]] std::vector<Try> tries(const std::string& lesson) const;
    /// Keeps a counted answer among those, for the class view.
    void noteTry(const std::string& lesson, Try attempt);
    /// Whether a pattern was revealed before it was proved.
    [[nodiscard]] bool wasRevealed(const std::string& proof) const;
    /// Notes that the player has pressed Reveal.
    void noteReveal(const std::string& proof);

    /// How many steps of a lesson's warm-up are done, such as the piles of a half-filled chart.
    [[nodiscard]] int stepsDone(const std::string& lesson) const;
    /// Keeps that number, so that the lesson goes on from there.
    void setStepsDone(const std::string& lesson, int steps);
    /// How many right answers a lesson has had, with help or without.
    [[nodiscard]] int solvedIn(const std::string& lesson) const;
    /// Counts one more.
    void addSolved(const std::string& lesson);

    /// The try at a Challenge, if one is under way.
    [[nodiscard]] std::optional<ChallengeTry> challengeTry(const std::string& lesson) const;
    /// Keeps a try, so that neither its wins nor its present game can be left behind, or ends it.
    void setChallengeTry(const std::string& lesson, const std::optional<ChallengeTry>& attempt);

    /// The tables to practise.
    [[nodiscard]] Mistakes mistakes() const;
    /// Keeps a table on which the player gave a win away.
    void noteMistake(Position table);
    /// Counts that such a table was solved unaided in a round of practice.
    void noteSolved(const Position& table) { changeMistakes(&Mistakes::noteSolved, table); }

private:
    /// Changes the list of mistakes as to one table, and stores the difference.
    void changeMistakes(void (Mistakes::*change)(const Position&), const Position& table);

    DataFolder& m_folder;
    QStringList m_pair;
};

} // namespace lastpick

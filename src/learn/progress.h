#pragma once

#include "learn/lesson_run.h"
#include "learn/mistakes.h"
#include "store/data_folder.h"

namespace lastpick {

/// Who stands for the player in Learn.
enum class Animal { Fox, Cat, Panda, Frog, Rabbit, Owl, Pig, Lion };

template <>
inline constexpr auto enumKeys<Animal> =
    std::array{std::pair{Animal::Fox, "fox"},       std::pair{Animal::Cat, "cat"},
               std::pair{Animal::Panda, "panda"},   std::pair{Animal::Frog, "frog"},
               std::pair{Animal::Rabbit, "rabbit"}, std::pair{Animal::Owl, "owl"},
               std::pair{Animal::Pig, "pig"},       std::pair{Animal::Lion, "lion"}};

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

    /// The stars that the player has in a lesson that is under way.
    [[nodiscard]] int starsIn(const Lesson& lesson) const;
    /// All that a new run of a lesson goes on from.
    [[nodiscard]] SavedRun savedRun(const Lesson& lesson) const;
    /// Stores what happens in a run from now on. This must outlive the run.
    void record(LessonRun& run);

    /// The animal that the player chose.
    [[nodiscard]] Animal animal() const;
    /// Keeps the player's choice of animal.
    void setAnimal(Animal animal);
    /// The key of the course's lesson that the player opened last, if any.
    [[nodiscard]] std::string lastLesson() const;
    /// Keeps the key of the lesson that the player has opened.
    void setLastLesson(const std::string& lesson);

    /// The tables to practise.
    [[nodiscard]] Mistakes mistakes() const;
    /// Keeps a table on which the player gave a win away.
    void noteMistake(Position table);
    /// Counts that such a table was solved unaided in a round of practice.
    void noteSolved(const Position& table) { changeMistakes(&Mistakes::noteSolved, table); }

private:
    /// Stores the stars of a run, its pass, and the game of a Challenge.
    void save(const LessonRun& run);
    /// Stores a value, unless it is there already.
    void setIfChanged(const QString& key, const QString& value);
    /// Changes the list of mistakes as to one table, and stores the difference.
    void changeMistakes(void (Mistakes::*change)(const Position&), const Position& table);

    DataFolder& m_folder;
    QStringList m_pair;
};

} // namespace lastpick

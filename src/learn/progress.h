#pragma once

#include "learn/lesson_run.h"
#include "store/player_work.h"

namespace lastpick {

class Session;

/// Who stands for the player in Learn.
enum class Animal { Fox, Cat, Panda, Frog, Rabbit, Owl, Pig, Lion };

template <>
inline constexpr auto enumKeys<Animal> =
    std::array{std::pair{Animal::Fox, "fox"},       std::pair{Animal::Cat, "cat"},
               std::pair{Animal::Panda, "panda"},   std::pair{Animal::Frog, "frog"},
               std::pair{Animal::Rabbit, "rabbit"}, std::pair{Animal::Owl, "owl"},
               std::pair{Animal::Pig, "pig"},       std::pair{Animal::Lion, "lion"}};

/// A position in which the player gave a win away.
struct Mistake {
    Position position;
    int timesSolved = 0; ///< Unaided, and each time in another round of practice.

    bool operator==(const Mistake&) const = default;
};

/// The line in which a try is stored: its decision, and after a semicolon each of the others.
[[nodiscard]] QString tryLine(const Try& attempt);
/// The try that a stored line stands for, if it makes sense.
[[nodiscard]] std::optional<Try> tryFromLine(const QString& line);

/// What one player has learnt and still has to practise. A lesson is given by its key.
class Progress {
public:
    /// Looks at a player's work.
    explicit Progress(PlayerWork& work) : m_work(work) {}

    /// Has every win that a session's players give away in their games kept for practice.
    static void keepMistakesOf(Session& session);

    /// The player's work, whose signal tells of every change, ours or another window's.
    [[nodiscard]] const PlayerWork& work() const { return m_work; }

    /// Whether a lesson has ever been finished.
    [[nodiscard]] bool isDone(const std::string& lesson) const;
    /// All finished lessons.
    [[nodiscard]] std::vector<std::string> doneKeys() const;
    /// Notes a finished lesson.
    void markDone(const std::string& lesson);

    /// The latest tries at a lesson, oldest first. What makes no sense is left out.
    [[nodiscard]] std::vector<Try> tries(const std::string& lesson) const;
    /// Stores a try at a lesson, for the teacher.
    void noteTry(const std::string& lesson, const Try& attempt);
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

    /// The positions that are still to be practised, the latest first.
    [[nodiscard]] std::vector<Mistake> mistakes() const;
    /// Keeps a position as unsolved. One that has no winning move is no mistake.
    void noteMistake(const Position& position);
    /// Counts that a mistake's position was solved unaided in a round of practice.
    void noteSolved(const Position& position);

private:
    /// Stores the stars of a run, its pass, and the game of a Challenge.
    void save(const LessonRun& run);
    /// Stores a value, unless it is there already.
    void setIfChanged(const Key& key, const QString& value);
    /// Makes a mistake the latest, unless it is solved often enough. Deletes what it replaces.
    void storeMistake(const Mistake& mistake);

    PlayerWork& m_work;
};

} // namespace lastpick

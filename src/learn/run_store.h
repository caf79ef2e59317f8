#pragma once

#include "learn/lesson_run.h"
#include "learn/progress.h"

namespace lastpick {

/// Who stands for the player in Learn.
enum class Animal { Fox, Cat, Panda, Frog, Rabbit, Owl, Pig, Lion };

template <>
inline constexpr auto enumKeys<Animal> =
    std::array{std::pair{Animal::Fox, "fox"},       std::pair{Animal::Cat, "cat"},
               std::pair{Animal::Panda, "panda"},   std::pair{Animal::Frog, "frog"},
               std::pair{Animal::Rabbit, "rabbit"}, std::pair{Animal::Owl, "owl"},
               std::pair{Animal::Pig, "pig"},       std::pair{Animal::Lion, "lion"}};

/// What Learn keeps from one day to the next, beside a player's passes and tries.
class RunStore {
public:
    /// Looks at a player's progress.
    explicit RunStore(Progress& progress) : m_progress(progress) {}

    /// The stars that the player has in a lesson that is under way.
    [[nodiscard]] int starsIn(const Lesson& lesson) const;
    /// All that a new run of a lesson goes on from.
    [[nodiscard]] SavedRun savedRun(const Lesson& lesson) const;
    /// Stores what happens in a run from now on. The progress must outlive the run.
    void record(LessonRun& run) const;

    /// The animal that the player chose.
    [[nodiscard]] Animal animal() const;
    /// Keeps that choice.
    void setAnimal(Animal animal) const;
    /// The key of the course's lesson that the player opened last, if any.
    [[nodiscard]] std::string lastLesson() const;
    /// Keeps that key.
    void setLastLesson(const std::string& key) const;

private:
    /// Stores the stars of a run, its pass, and the game of a Challenge.
    void save(const LessonRun& run) const;

    Progress& m_progress;
};

} // namespace lastpick

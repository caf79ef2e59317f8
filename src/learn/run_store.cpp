#include "learn/run_store.h"

#include "learn/lesson.h"

namespace lastpick {

int RunStore::starsIn(const Lesson& lesson) const
{
    return std::clamp(m_progress.stepsDone("stars-" + lesson.key), 0, lesson.stars() - 1);
}

SavedRun RunStore::savedRun(const Lesson& lesson) const
{
    return {starsIn(lesson), m_progress.challengeTry(lesson.key).value_or(ChallengeTry{}).game};
}

void RunStore::record(LessonRun& run) const
{
    Progress* progress = &m_progress;
    const bool isPractice = run.lesson().type == Lesson::Type::Practice;
    QObject::connect(&run, &LessonRun::tried, [progress, isPractice, key = run.lesson().key](const Try& attempt) {
        if (attempt.isMiss())
            progress->noteMistake(attempt.decision.position);
        if (!isPractice)
            progress->noteTry(key, attempt);
    });
    if (isPractice)
        QObject::connect(&run, &LessonRun::starWon, [progress](const Position& start) { progress->noteSolved(start); });
    else
        QObject::connect(&run, &LessonRun::changed, [store = *this, &run] { store.save(run); });
}

Animal RunStore::animal() const
{
    return static_cast<Animal>(m_progress.stepsDone("animal") & 7);
}

void RunStore::setAnimal(Animal animal) const
{
    m_progress.setStepsDone("animal", static_cast<int>(animal));
}

std::string RunStore::lastLesson() const
{
    return allLessons().at(static_cast<std::size_t>(m_progress.stepsDone("last")) % allLessons().size()).key;
}

void RunStore::setLastLesson(const std::string& key) const
{
    m_progress.setStepsDone("last", static_cast<int>(std::ranges::find(allLessons(), key, &Lesson::key) - allLessons().begin()));
}

void RunStore::save(const LessonRun& run) const
{
    const Lesson& lesson = run.lesson();
    const bool isPassed = run.stage() == Stage::Passed;
    if (const int stars = isPassed ? 0 : run.stars(); stars != starsIn(lesson))
        m_progress.setStepsDone("stars-" + lesson.key, stars);
    if (lesson.type == Lesson::Type::Challenge)
        m_progress.setChallengeTry(lesson.key, run.round().mover() ? std::optional(ChallengeTry{.game = run.round().match()}) : std::nullopt);
    if (isPassed) {
        m_progress.markDone(lesson.key);
        m_progress.markDone(lesson.rewardKey());
    }
}

} // namespace lastpick

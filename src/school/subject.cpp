#include "school/subject.h"

#include "lab/proof.h"
#include "learn/lesson_key.h"
#include "learn/lesson_text.h"
#include "learn/try_text.h"
#include "school/work_board.h"
#include "text/rules_text.h"

#include <algorithm>

namespace lastpick {

QList<Subject> Subject::outsideLab(const std::optional<SetWork>& work)
{
    QList<Subject> subjects;
    for (const Lesson& lesson : allLessons()) {
        if (!isFrontGame(lesson.kind()))
            subjects << Subject{secretKey(lesson.kind()), Sort::Secret, lesson.openingPicture,
                                Proof::goal};
        subjects << Subject{lesson.key,
                            lesson.goal == Goal::Puzzles ? Sort::Lesson : Sort::Challenge,
                            lesson.openingPicture, static_cast<int>(lesson.cases.size())};
    }
    for (const Task& task : work.value_or(SetWork{}).tasks) {
        if (task.kind == Task::Kind::Table)
            subjects << Subject{taskKey(task), Sort::Table, task.table, 1};
    }
    return subjects;
}

QList<Subject> Subject::setIn(const std::optional<SetWork>& work)
{
    QList<Subject> subjects;
    for (const Task& task : work.value_or(SetWork{}).tasks)
        subjects << of(task);
    return subjects;
}

Subject Subject::of(const Task& task)
{
    const QList<Subject> others = outsideLab(SetWork{.tasks = {task}});
    const auto other = std::ranges::find(others, taskKey(task), &Subject::key);
    return other == others.end() ? inLab(task.table.rules) : *other;
}

Subject Subject::inLab(const Rules& rules)
{
    return {labKey(rules), Sort::Lab, {rules, {}}, Proof::goal};
}

QString Subject::course() const
{
    return sort == Sort::Lab ? tr("Lab") : RulesText::gameName(table.rules.kind);
}

QString Subject::title() const
{
    if (sort == Sort::Lab)
        return tr("Take %1").arg(TryText::labRules(table.rules));
    if (sort == Sort::Table)
        return tr("Win from %1").arg(TryText::tableOf(table));
    return sort == Sort::Secret ? tr("Find the secret") : lessonWords(key).title;
}

QString Subject::fullTitle() const
{
    //: A game or the Lab, and one of its lessons.
    return tr("%1: %2").arg(course(), title());
}

} // namespace lastpick

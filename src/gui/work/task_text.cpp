#include "gui/work/task_text.h"

#include "app/wording/lesson_text.h"
#include "app/wording/rules_text.h"
#include "core/coach/lesson.h"
#include "core/game_spec.h"
#include "gui/theme/accessibility.h"

namespace lastpick {

QString TaskText::name(const Task& task)
{
    if (task.kind == Task::Kind::Lesson)
        return lessonWords(task.lesson).title;
    const Rules& rules = task.table.rules;
    const bool isChart = task.kind == Task::Kind::Chart;
    if (isChart && !isFrontGame(rules.kind))
        return tr("Find the secret");
    QStringList parts;
    if (!isChart)
        parts << tr("Win from %1").arg(sizesOf(task.table));
    if (isChart || rules.takes != classicStart(rules.kind).rules.takes)
        parts << tr("Take %1").arg(RulesText::alternatives(rules.takes.amounts()));
    if (rules.lastPiece == LastPiece::Loses)
        parts << tr("Last loses");
    return parts.join(QStringLiteral(" · "));
}

QString TaskText::setting(const Task& task)
{
    const GameKind kind = task.kind == Task::Kind::Lesson
                              ? findLesson(task.lesson).value_or(Lesson{}).kind()
                              : task.table.rules.kind;
    return task.kind == Task::Kind::Chart && isFrontGame(kind) ? tr("Lab")
                                                               : RulesText::gameName(kind);
}

QString TaskText::line(const Task& task)
{
    return SpokenText::figure(setting(task), name(task));
}

} // namespace lastpick

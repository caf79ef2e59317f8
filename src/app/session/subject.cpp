#include "app/session/subject.h"

#include "app/storage/tries.h"
#include "app/wording/lesson_text.h"
#include "app/wording/rules_text.h"
#include "app/wording/try_text.h"
#include "core/coach/proof.h"

namespace lastpick {

QList<Subject> Subject::outsideLab()
{
    QList<Subject> subjects;
    for (const Lesson& lesson : allLessons()) {
        const Rules rules = lesson.openingPicture.rules;
        if (!isFrontGame(rules.kind))
            subjects << Subject{secretKey(rules.kind), Sort::Secret, rules, Proof::goal};
        subjects << Subject{lesson.key,
                            lesson.goal == Goal::Puzzles ? Sort::Lesson : Sort::Challenge, rules,
                            static_cast<int>(lesson.cases.size())};
    }
    return subjects;
}

Subject Subject::inLab(const Rules& rules)
{
    return {labKey(rules), Sort::Lab, rules, Proof::goal};
}

QString Subject::title() const
{
    if (sort == Sort::Lab)
        return TryText::labRules(rules);
    return sort == Sort::Secret ? tr("Find the secret") : lessonWords(key).title;
}

QString Subject::fullTitle() const
{
    //: A game or the Lab, and one of its lessons.
    return tr("%1: %2").arg(sort == Sort::Lab ? tr("Lab") : RulesText::gameName(rules.kind),
                            title());
}

} // namespace lastpick

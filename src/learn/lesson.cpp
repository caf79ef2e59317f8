#include "learn/lesson.h"

#include "learn/try_text.h"
#include "nim/game_spec.h"
#include "store/facts.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/rules_text.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The case whose rounds all begin at one position.
RoundCase caseOf(const Position& start)
{
    return {[start](Dice&) { return start; }};
}

/// Whether the stored keys hold this one.
bool holdsKey(const std::vector<std::string>& doneKeys, const std::string& key)
{
    return std::ranges::find(doneKeys, key) != doneKeys.end();
}

} // namespace

Lesson Lesson::chart(const Rules& rules)
{
    if (specOf(rules.kind).takes == Takes::Chosen) {
        return {"lab-" + rulesKey(rules).toStdString(), Type::Chart, {rules, {}}, [rules] {
                    return tr("Take %1").arg(TryText::labRules(rules));
                }};
    }
    return {keyOf(rules.kind).toStdString() + "-secret", Type::Chart, {rules, {}}, [] {
                return tr("Find the secret");
            }};
}

Lesson Lesson::singleGame(const Position& start)
{
    return {.key = "table-" + hashId(PositionCode::write(start)).toStdString(),
            .type = Type::SingleGame,
            .position = start,
            .title = [start] { return tr("Win from %1").arg(TryText::positionOf(start)); },
            .cases = {caseOf(start)}};
}

Lesson Lesson::practice(const std::vector<Position>& starts)
{
    Lesson lesson{"practice", Type::Practice, starts.front(), [] { return tr("My mistakes"); }};
    std::ranges::transform(starts, std::back_inserter(lesson.cases), caseOf);
    return lesson;
}

std::string Lesson::rewardKey() const
{
    return type == Type::Challenge ? key + "-star" : key;
}

QString Lesson::course() const
{
    return isPileChart() ? tr("Lab") : RulesText::gameName(game());
}

QString Lesson::fullTitle() const
{
    //: A game or the Lab, and one of its lessons.
    return tr("%1: %2").arg(course(), title());
}

std::optional<Lesson> findLesson(const std::string& key)
{
    const auto lesson = std::ranges::find(allLessons(), key, &Lesson::key);
    return lesson == allLessons().end() ? std::nullopt : std::optional(*lesson);
}

LessonSummary summaryOf(const std::vector<std::string>& doneKeys)
{
    LessonSummary summary;
    for (const Lesson& lesson : allLessons()) {
        ++summary.total;
        if (holdsKey(doneKeys, lesson.key)) {
            ++summary.passed;
            summary.lessons.push_back(lesson.key);
        }
        if (lesson.type == Lesson::Type::Challenge && holdsKey(doneKeys, lesson.rewardKey()))
            summary.challengesWon.push_back(lesson.game());
    }
    return summary;
}

std::optional<Lesson> nextLesson(const std::vector<std::string>& doneKeys,
                                 const std::string& lastPlayed)
{
    std::vector<Lesson> left = allLessons();
    std::ranges::rotate(left, std::ranges::find(left, lastPlayed, &Lesson::key));
    std::erase_if(left, [&](const Lesson& each) { return holdsKey(doneKeys, each.rewardKey()); });
    return left.empty() ? std::nullopt : std::optional(left.front());
}

QString rulesKey(const Rules& rules)
{
    return numerals(rules.takes.amounts()).join(QString())
           + (rules.lastPiece == LastPiece::Loses ? "-misere" : "");
}

std::optional<Rules> rulesOfLabKey(const QString& key)
{
    Rules rules{.takes = {},
                .lastPiece = key.endsWith("misere") ? LastPiece::Loses : LastPiece::Wins};
    for (const QChar digit : key.section(u'-', 1, 1)) {
        if (limits::take.contains(digit.digitValue()))
            rules.takes.add(digit.digitValue());
    }
    const bool isOne = rules.takes.offersAChoice() && "lab-" + rulesKey(rules) == key;
    return isOne ? std::optional(rules) : std::nullopt;
}

} // namespace lastpick

#include "learn/progress.h"

#include "learn/try_line.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "store/result_line.h"
#include "text/codes.h"

namespace lastpick {
namespace {

constexpr QLatin1String mistakePrefix("mistakes/");

/// The key of what a section says about a lesson.
QString lessonKey(const std::string& section, const std::string& lesson)
{
    return QString::fromStdString(section + '/' + lesson);
}

/// The mistake in a line such as "1 sticks 22": how often a table was solved, and its code.
std::optional<Mistake> mistakeFrom(const QString& line)
{
    const Expected<Position> table = PositionCode::read(line.section(u' ', 1));
    if (!table || winningMoves(*table).empty())
        return std::nullopt;
    return Mistake{*table, countFrom(line.section(u' ', 0, 0))};
}

} // namespace

bool Progress::isDone(const std::string& lesson) const
{
    return !m_folder.value(lessonKey("lessons", lesson)).isEmpty() || !pairBehind(lesson).isEmpty();
}

std::vector<std::string> Progress::doneKeys() const
{
    std::vector<std::string> keys;
    for (const NamedFact& lesson : factsUnder(m_folder.facts(), "lessons/"))
        keys.push_back(lesson.name.toStdString());
    for (const NamedFact& lesson : factsUnder(m_folder.facts(), "shared/")) {
        if (!pairBehind(lesson.name.toStdString()).isEmpty())
            keys.push_back(lesson.name.toStdString());
    }
    return keys;
}

void Progress::markDone(const std::string& lesson)
{
    // Two keys, so that no merge turns a lesson that was passed alone into a shared one.
    m_folder.set(m_pair.isEmpty() ? Values{{lessonKey("lessons", lesson), "done"}}
                                  : Values{{lessonKey("shared", lesson), m_pair.join(u' ')}});
}

QStringList Progress::pairBehind(const std::string& lesson) const
{
    if (!m_folder.value(lessonKey("lessons", lesson)).isEmpty())
        return {};
    return m_folder.value(lessonKey("shared", lesson)).split(u' ', Qt::SkipEmptyParts);
}

std::vector<Try> Progress::tries(const std::string& lesson) const
{
    const QList<NamedFact> lines = factsUnder(m_folder.facts(), lessonKey("tries", lesson + '/'));
    std::vector<Try> found;
    for (const NamedFact& line : lines.mid(lines.size() - Try::kept)) {
        if (const std::optional<Try> attempt = tryFromLine(line.value))
            found.push_back(*attempt);
    }
    return found;
}

void Progress::noteTry(const std::string& lesson, Try attempt)
{
    attempt.wasShared = attempt.wasShared || !m_pair.isEmpty();
    // A free one of ten keys, or that of the oldest try. So no merging of copies makes them more.
    QStringList keys;
    for (int slot = 0; slot < Try::kept; ++slot)
        keys << lessonKey("tries", lesson + '/' + std::to_string(slot));
    const auto age = [this](const QString& key) { return m_folder.facts().value(key).stamp; };
    m_folder.set({{std::ranges::min(keys, {}, age), tryLine(attempt)}});
}

bool Progress::wasRevealed(const std::string& proof) const
{
    return !m_folder.value(lessonKey("revealed", proof)).isEmpty();
}

void Progress::noteReveal(const std::string& proof)
{
    if (!isDone(proof) && !wasRevealed(proof))
        m_folder.set({{lessonKey("revealed", proof), "yes"}});
}

int Progress::stepsDone(const std::string& lesson) const
{
    return m_folder.value(lessonKey("steps", lesson)).toInt();
}

void Progress::setStepsDone(const std::string& lesson, int steps)
{
    m_folder.set({{lessonKey("steps", lesson), QString::number(steps)}});
}

int Progress::solvedIn(const std::string& lesson) const
{
    return countFrom(m_folder.value(lessonKey("solved", lesson)));
}

void Progress::addSolved(const std::string& lesson)
{
    m_folder.set({{lessonKey("solved", lesson), QString::number(solvedIn(lesson) + 1)}});
}

std::optional<ChallengeTry> Progress::challengeTry(const std::string& lesson) const
{
    const QString line = m_folder.value(lessonKey("challenges", lesson));
    return line.isEmpty() ? std::nullopt : std::optional(challengeFromLine(line));
}

void Progress::setChallengeTry(const std::string& lesson,
                               const std::optional<ChallengeTry>& attempt)
{
    m_folder.set(
        {{lessonKey("challenges", lesson), attempt ? challengeLine(*attempt) : QString()}});
}

Mistakes Progress::mistakes() const
{
    Mistakes mistakes;
    for (const NamedFact& fact : factsUnder(m_folder.facts(), mistakePrefix)) {
        if (const std::optional<Mistake> mistake = mistakeFrom(fact.value)) {
            mistakes.note(mistake->table);
            mistakes.kept.front() = *mistake;
        }
    }
    return mistakes;
}

void Progress::noteMistake(Position table)
{
    // The first lesson has fewer rows than a code may have.
    table.rows.resize(std::max(table.rowCount(), specOf(table.rules.kind).rowCount.least));
    changeMistakes(&Mistakes::note, table);
}

void Progress::changeMistakes(void (Mistakes::*change)(const Position&), const Position& table)
{
    Mistakes after = mistakes();
    (after.*change)(table);
    Values lines;
    for (const NamedFact& fact : factsUnder(m_folder.facts(), mistakePrefix)) {
        const std::optional<Mistake> old = mistakeFrom(fact.value);
        if (old && std::ranges::find(after.kept, *old) == after.kept.end())
            lines.insert(mistakePrefix + fact.name, {});
    }
    for (const Mistake& mistake : after.kept) {
        if (const QString code = PositionCode::write(mistake.table);
            isSamePuzzle(mistake.table, table))
            lines[mistakePrefix + nameFrom(code)] =
                QString::number(mistake.timesSolved) + ' ' + code;
    }
    m_folder.set(lines);
}

} // namespace lastpick

#include "app/storage/progress.h"

#include "app/formats/game_file.h"
#include "app/formats/position_code.h"
#include "app/formats/result_line.h"
#include "app/storage/tries.h"
#include "core/coach/puzzle.h"
#include "core/game_spec.h"
#include "core/solver.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lastpick {
namespace {

constexpr QLatin1String lessonPrefix("lessons/");
constexpr QLatin1String sharedPrefix("shared/");
constexpr QLatin1String revealedPrefix("revealed/");
constexpr QLatin1String stepsPrefix("steps/");
constexpr QLatin1String solvedPrefix("solved/");
constexpr QLatin1String triesPrefix("challenges/");
constexpr QLatin1String mistakePrefix("mistakes/");

/// The mistake in a line such as "1 sticks 22": how often a table was solved, and its code.
std::optional<Mistake> mistakeFrom(const QString& line)
{
    const Expected<Position> table = PositionCode::read(line.section(u' ', 1));
    if (!table || winningMoves(*table).empty())
        return std::nullopt;
    return Mistake{*table, countFrom(line.section(u' ', 0, 0))};
}

} // namespace

Progress::Progress(DataFolder& folder) : m_folder(folder)
{
    connect(&folder, &DataFolder::changed, this, &Progress::changed);
}

bool Progress::isDone(const std::string& lesson) const
{
    const QString key = QString::fromStdString(lesson);
    return !m_folder.value(lessonPrefix + key).isEmpty()
           || !m_folder.value(sharedPrefix + key).isEmpty();
}

std::vector<std::string> Progress::doneKeys() const
{
    std::vector<std::string> keys;
    for (const NamedFact& lesson : factsUnder(m_folder.facts(), lessonPrefix))
        keys.push_back(lesson.name.toStdString());
    for (const NamedFact& lesson : factsUnder(m_folder.facts(), sharedPrefix)) {
        if (m_folder.value(lessonPrefix + lesson.name).isEmpty())
            keys.push_back(lesson.name.toStdString());
    }
    return keys;
}

void Progress::markDone(const std::string& lesson)
{
    // Two keys, so that no merge turns a lesson that was passed alone into a shared one.
    if (m_pair.isEmpty())
        m_folder.set({{lessonPrefix + QString::fromStdString(lesson), "done"}});
    else
        m_folder.set({{sharedPrefix + QString::fromStdString(lesson), m_pair.join(u' ')}});
}

QStringList Progress::pairBehind(const std::string& lesson) const
{
    const QString key = QString::fromStdString(lesson);
    if (!m_folder.value(lessonPrefix + key).isEmpty())
        return {};
    return m_folder.value(sharedPrefix + key).split(u' ', Qt::SkipEmptyParts);
}

void Progress::noteTry(const std::string& lesson, Try attempt)
{
    attempt.wasShared = !m_pair.isEmpty();
    m_folder.set({{keyForTry(m_folder.facts(), QString::fromStdString(lesson)), tryLine(attempt)}});
}

bool Progress::wasRevealed(const std::string& proof) const
{
    return !m_folder.value(revealedPrefix + QString::fromStdString(proof)).isEmpty();
}

void Progress::noteReveal(const std::string& proof)
{
    if (!isDone(proof) && !wasRevealed(proof))
        m_folder.set({{revealedPrefix + QString::fromStdString(proof), "yes"}});
}

int Progress::stepsDone(const std::string& lesson) const
{
    return m_folder.value(stepsPrefix + QString::fromStdString(lesson)).toInt();
}

void Progress::setStepsDone(const std::string& lesson, int steps)
{
    m_folder.set({{stepsPrefix + QString::fromStdString(lesson), QString::number(steps)}});
}

int Progress::solvedIn(const std::string& lesson) const
{
    return countFrom(m_folder.value(solvedPrefix + QString::fromStdString(lesson)));
}

void Progress::addSolved(const std::string& lesson)
{
    m_folder.set(
        {{solvedPrefix + QString::fromStdString(lesson), QString::number(solvedIn(lesson) + 1LL)}});
}

std::optional<ChallengeTry> Progress::challengeTry(const std::string& lesson) const
{
    const QString text = m_folder.value(triesPrefix + QString::fromStdString(lesson));
    if (text.isEmpty())
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    ChallengeTry attempt{.casePlayed = json["case"].toInt()};
    for (const auto& place : json["open"].toArray())
        attempt.openCases.push_back(place.toInt());
    std::ranges::sort(attempt.openCases);
    if (const Expected<Match> game = GameFile::fromJson(json))
        attempt.game = *game;
    return attempt;
}

void Progress::setChallengeTry(const std::string& lesson,
                               const std::optional<ChallengeTry>& attempt)
{
    QString text;
    if (attempt) {
        QJsonObject json = attempt->game ? GameFile::toJson(*attempt->game) : QJsonObject();
        QJsonArray open;
        std::ranges::copy(attempt->openCases, std::back_inserter(open));
        json.insert("open", open);
        json.insert("case", attempt->casePlayed);
        text = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
    m_folder.set({{triesPrefix + QString::fromStdString(lesson), text}});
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

void Progress::noteSolved(const Position& table)
{
    changeMistakes(&Mistakes::noteSolved, table);
}

void Progress::changeMistakes(void (Mistakes::*change)(const Position&), const Position& table)
{
    Mistakes after = mistakes();
    (after.*change)(table);
    QMap<QString, QString> lines;
    for (const NamedFact& fact : factsUnder(m_folder.facts(), mistakePrefix)) {
        const std::optional<Mistake> old = mistakeFrom(fact.value);
        if (old && std::ranges::find(after.kept, *old) == after.kept.end())
            lines.insert(mistakePrefix + fact.name, {});
    }
    for (const Mistake& mistake : after.kept) {
        if (!isSamePuzzle(mistake.table, table))
            continue;
        const QString code = PositionCode::write(mistake.table);
        lines.insert(mistakePrefix + nameFrom(code),
                     QString::number(mistake.timesSolved) + u' ' + code);
    }
    m_folder.set(lines);
}

} // namespace lastpick

#include "learn/progress.h"

#include "learn/try_line.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "store/game_file.h"
#include "store/result_line.h"
#include "text/codes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lastpick {
namespace {

constexpr QLatin1String mistakePrefix("mistakes/");
constexpr QLatin1String trapPrefix("traps/");
constexpr QLatin1String animalKey("choices/animal");
constexpr QLatin1String lastLessonKey("choices/lesson");

/// The key of what a section says about a lesson.
QString lessonKey(const std::string& section, const std::string& lesson)
{
    return QString::fromStdString(section + '/' + lesson);
}

/// The object that a stored value holds, or an empty one.
QJsonObject jsonFrom(const QString& value)
{
    return QJsonDocument::fromJson(value.toUtf8()).object();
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
    // A free one of a few keys, or that of the oldest try. So no merging of copies makes them more.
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

int Progress::starsIn(const Lesson& lesson) const
{
    // An earlier release kept a Challenge's wins only as the list of the games still to win.
    const QString stars = m_folder.value(lessonKey("stars", lesson.key));
    const qsizetype open =
        jsonFrom(m_folder.value(lessonKey("challenges", lesson.key)))["open"].toArray().size();
    const int won = open > 0 ? lesson.stars() - static_cast<int>(open) : stars.toInt();
    return std::max(0, std::min(won, lesson.stars() - 1));
}

SavedRun Progress::savedRun(const Lesson& lesson) const
{
    SavedRun saved{starsIn(lesson)};
    if (const Expected<Match> game =
            GameFile::fromJson(jsonFrom(m_folder.value(lessonKey("challenges", lesson.key)))))
        saved.game = *game;
    for (const NamedFact& fact : factsUnder(m_folder.facts(), trapPrefix)) {
        if (const Expected<Position> trap = PositionCode::read(fact.value);
            trap && !isWinning(*trap))
            saved.traps.push_back(*trap);
    }
    return saved;
}

void Progress::record(LessonRun& run)
{
    const bool isPractice = run.lesson().type == Lesson::Type::Practice;
    QObject::connect(&run, &LessonRun::tried,
                     [this, isPractice, key = run.lesson().key](const Try& attempt) {
                         if (attempt.isMiss())
                             noteMistake(attempt.decision.position);
                         if (!isPractice)
                             noteTry(key, attempt);
                     });
    QObject::connect(&run, &LessonRun::trapMet, [this](const Position& trap) {
        const QString name = keyOf(trap.rules.kind) + rulesKey(trap.rules) + u' ' + trapName(trap);
        setIfChanged(trapPrefix + nameFrom(name), paddedCode(trap));
    });
    if (isPractice)
        QObject::connect(&run, &LessonRun::starWon,
                         [this](const Position& start) { noteSolved(start); });
    else
        QObject::connect(&run, &LessonRun::changed, [this, &run] { save(run); });
}

Animal Progress::animal() const
{
    return fromKey<Animal>(m_folder.value(animalKey)).value_or(Animal::Fox);
}

void Progress::setAnimal(Animal animal)
{
    setIfChanged(animalKey, keyOf(animal));
}

std::string Progress::lastLesson() const
{
    return m_folder.value(lastLessonKey).toStdString();
}

void Progress::setLastLesson(const std::string& lesson)
{
    setIfChanged(lastLessonKey, QString::fromStdString(lesson));
}

void Progress::save(const LessonRun& run)
{
    const Lesson& lesson = run.lesson();
    const bool isPassed = run.stage() == Stage::Passed;
    setIfChanged(lessonKey("stars", lesson.key), QString::number(isPassed ? 0 : run.stars()));
    // A game that is going badly must not be escaped by closing the window.
    const std::optional<Match> game = run.round().match();
    const bool keepsGame = lesson.type == Lesson::Type::Challenge && game && !game->game.isOver();
    setIfChanged(lessonKey("challenges", lesson.key),
                 keepsGame ? QJsonDocument(GameFile::toJson(*game)).toJson(QJsonDocument::Compact)
                           : QString());
    if (isPassed) {
        markDone(lesson.key);
        markDone(lesson.rewardKey());
    }
}

void Progress::setIfChanged(const QString& key, const QString& value)
{
    if (m_folder.value(key) != value)
        m_folder.set({{key, value}});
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

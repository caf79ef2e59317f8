#include "learn/progress.h"

#include "learn/try_line.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "play/session.h"
#include "store/game_file.h"
#include "store/result_line.h"
#include "text/codes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lastpick {
namespace {

/// The key of what a section says about a lesson.
Key lessonKey(const Section& section, const std::string& lesson)
{
    return section(QString::fromStdString(lesson));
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

void Progress::keepMistakesOf(Session& session)
{
    QObject::connect(&session, &Session::mistakeMade, [&session](const Position& position) {
        Progress(session.player().work()).noteMistake(position);
    });
}

bool Progress::isDone(const std::string& lesson) const
{
    return !m_work.value(lessonKey(keys::passed, lesson)).isEmpty()
           || !m_work.value(lessonKey(keys::passedInPair, lesson)).isEmpty();
}

std::vector<std::string> Progress::doneKeys() const
{
    std::vector<std::string> lessons;
    for (const NamedFact& pass :
         m_work.under(keys::passed()) + m_work.under(keys::passedInPair())) {
        if (std::ranges::count(lessons, pass.name.toStdString()) == 0)
            lessons.push_back(pass.name.toStdString());
    }
    return lessons;
}

void Progress::markDone(const std::string& lesson)
{
    // Even if it is done already: that pass may be a pair's, or be given to somebody else later.
    m_work.set(lessonKey(keys::passed, lesson), "done");
}

std::vector<Try> Progress::tries(const std::string& lesson) const
{
    const QList<NamedFact> lines = m_work.under(lessonKey(keys::tries, lesson));
    std::vector<Try> found;
    for (const NamedFact& line : lines.mid(lines.size() - Try::kept)) {
        if (const std::optional<Try> attempt = tryFromLine(line.value))
            found.push_back(*attempt);
    }
    return found;
}

void Progress::noteTry(const std::string& lesson, const Try& attempt)
{
    m_work.set(keys::tries(QString::fromStdString(lesson), randomId().left(16)), tryLine(attempt));
}

bool Progress::wasRevealed(const std::string& proof) const
{
    return !m_work.value(lessonKey(keys::revealed, proof)).isEmpty();
}

void Progress::noteReveal(const std::string& proof)
{
    if (!isDone(proof) && !wasRevealed(proof))
        m_work.set(lessonKey(keys::revealed, proof), "yes");
}

int Progress::starsIn(const Lesson& lesson) const
{
    // An earlier release kept a Challenge's wins only as the list of the games still to win.
    const QString stars = m_work.value(lessonKey(keys::stars, lesson.key));
    const qsizetype open =
        jsonFrom(m_work.value(lessonKey(keys::challenges, lesson.key)))["open"].toArray().size();
    const int won = open > 0 ? lesson.stars() - static_cast<int>(open) : stars.toInt();
    return std::max(0, std::min(won, lesson.stars() - 1));
}

SavedRun Progress::savedRun(const Lesson& lesson) const
{
    SavedRun saved{starsIn(lesson)};
    if (const Expected<Match> game =
            GameFile::fromJson(jsonFrom(m_work.value(lessonKey(keys::challenges, lesson.key)))))
        saved.game = *game;
    for (const NamedFact& fact : m_work.under(keys::traps())) {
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
        setIfChanged(keys::traps(hashId(name)), paddedCode(trap));
    });
    if (isPractice)
        QObject::connect(&run, &LessonRun::starWon,
                         [this](const Position& start) { noteSolved(start); });
    else
        QObject::connect(&run, &LessonRun::changed, [this, &run] { save(run); });
}

Animal Progress::animal() const
{
    return fromKey<Animal>(m_work.value(keys::choices("animal"))).value_or(Animal::Fox);
}

void Progress::setAnimal(Animal animal)
{
    setIfChanged(keys::choices("animal"), keyOf(animal));
}

std::string Progress::lastLesson() const
{
    return m_work.value(keys::choices("lesson")).toStdString();
}

void Progress::setLastLesson(const std::string& lesson)
{
    setIfChanged(keys::choices("lesson"), QString::fromStdString(lesson));
}

void Progress::save(const LessonRun& run)
{
    const Lesson& lesson = run.lesson();
    const bool isPassed = run.stage() == Stage::Passed;
    setIfChanged(lessonKey(keys::stars, lesson.key), QString::number(isPassed ? 0 : run.stars()));
    // A game that is going badly must not be escaped by closing the window.
    const std::optional<Match> game = run.round().match();
    const bool keepsGame = lesson.type == Lesson::Type::Challenge && game && !game->game.isOver();
    setIfChanged(lessonKey(keys::challenges, lesson.key),
                 keepsGame ? QJsonDocument(GameFile::toJson(*game)).toJson(QJsonDocument::Compact)
                           : QString());
    if (isPassed) {
        markDone(lesson.key);
        markDone(lesson.rewardKey());
    }
}

void Progress::setIfChanged(const Key& key, const QString& value)
{
    if (m_work.value(key) != value)
        m_work.set(key, value);
}

Mistakes Progress::mistakes() const
{
    Mistakes mistakes;
    for (const NamedFact& fact : m_work.under(keys::mistakes())) {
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
    Edits lines;
    for (const NamedFact& fact : m_work.under(keys::mistakes())) {
        const std::optional<Mistake> old = mistakeFrom(fact.value);
        if (old && std::ranges::find(after.kept, *old) == after.kept.end())
            lines.append({keys::mistakes(fact.name), {}});
    }
    for (const Mistake& mistake : after.kept) {
        if (const QString code = PositionCode::write(mistake.table);
            isSamePuzzle(mistake.table, table))
            lines.append(
                {keys::mistakes(hashId(code)), QString::number(mistake.timesSolved) + ' ' + code});
    }
    m_work.set(lines);
}

} // namespace lastpick

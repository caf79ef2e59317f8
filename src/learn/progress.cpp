#include "learn/progress.h"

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

constexpr std::size_t mistakesKept = 50;
constexpr int solutionsNeeded = 2;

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

/// A position with empty rows added, since the first lesson has fewer than a code must.
Position padded(Position position)
{
    position.rows.resize(std::max(position.rowCount(), specOf(position.rules.kind).rowCount.least));
    return position;
}

/// The mistake in a line such as "1 sticks 22": how often a position was solved, and its code.
std::optional<Mistake> mistakeFrom(const QString& line)
{
    const Expected<Position> position = PositionCode::read(line.section(u' ', 1));
    if (!position || winningMoves(*position).empty())
        return std::nullopt;
    return Mistake{*position, countFrom(line.section(u' ', 0, 0))};
}

/// Removes a position from a list of mistakes, with its rows in any order.
void removeMistake(std::vector<Mistake>& mistakes, const Position& position)
{
    std::erase_if(mistakes,
                  [&](const Mistake& each) { return isSamePuzzle(each.position, position); });
}

/// Whether a stored decision of a lesson is a worth that was marked on a chart. A chart's proof
/// has the same key, but never starts from one of its cells.
bool isWorthMark(const Decision& decision, const std::string& lesson)
{
    const Position& position = decision.position;
    const ChartSpec& chart = specOf(position.rules.kind).chart;
    return chart.worthOf != nullptr && lesson == Lesson::chart(position.rules).key
           && std::holds_alternative<Side>(decision.answer) && isAmong(position, chart.cells);
}

/// The order of a stored decision's words. The code has spaces, so it comes last.
enum TryWord { AskWord, HelpWord, SeatWord, AnswerWord, LastMoveWord, RowsWord, CodeWord };

/// An answer as a move's code, or as who is to start.
QString answerWord(const Answer& answer, GameKind game)
{
    if (const Move* move = std::get_if<Move>(&answer))
        return MoveCode::write(*move, game);
    return answer == Answer(Side::One) ? "first" : "second";
}

/// One of a try's decisions as words.
QString wordsFrom(const Decision& decision, const Try& attempt)
{
    const GameKind game = decision.position.rules.kind;
    return QStringList{std::holds_alternative<Side>(decision.answer) ? "start" : "move",
                       attempt.help == Help::None ? "plain" : "worked",
                       attempt.wasShared ? "pair" : "alone",
                       answerWord(decision.answer, game),
                       decision.lastMove ? MoveCode::write(*decision.lastMove, game) : "-",
                       QString::number(decision.position.rowCount()),
                       PositionCode::write(padded(decision.position))}
        .join(u' ');
}

/// The decision that some stored words stand for, if they make sense.
std::optional<Decision> decisionFrom(const QStringList& words)
{
    const Expected<Position> read = PositionCode::read(words.mid(CodeWord).join(u' '));
    if (!read)
        return std::nullopt;
    Position position = *read;
    position.rows.resize(std::clamp(words.value(RowsWord).toInt(), 1, read->rowCount()));
    const GameKind game = position.rules.kind;
    const Expected<Move> last = MoveCode::read(words.value(LastMoveWord), game);
    std::vector<Answer> answers = Decision{position, Move{}}.options();
    answers.insert(answers.end(), {Side::One, Side::Two});
    for (const Answer& answer : answers) {
        if (answerWord(answer, game) == words.value(AnswerWord)
            && position.piecesLeft() == read->piecesLeft())
            return Decision{position, answer, last ? std::optional(*last) : std::nullopt};
    }
    return std::nullopt;
}

} // namespace

QString tryLine(const Try& attempt)
{
    QStringList parts{wordsFrom(attempt.decision, attempt)};
    for (const Decision& other : attempt.others)
        parts << wordsFrom(other, attempt);
    return parts.join(u';');
}

std::optional<Try> tryFromLine(const QString& line)
{
    const QStringList parts = line.split(u';');
    const QStringList words = parts.first().split(u' ');
    const std::optional<Decision> decision = decisionFrom(words);
    if (!decision)
        return std::nullopt;
    Try attempt{.decision = *decision,
                .help = words.value(HelpWord) == u"plain" ? Help::None : Help::Used,
                .wasShared = words.value(SeatWord) == u"pair"};
    for (const QString& part : parts.mid(1)) {
        if (const std::optional<Decision> other = decisionFrom(part.split(u' ')))
            attempt.others.push_back(*other);
    }
    return attempt;
}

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
        if (std::optional<Try> attempt = tryFromLine(line.value)) {
            attempt->decision.isWorthMark = isWorthMark(attempt->decision, lesson);
            found.push_back(*attempt);
        }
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
        setIfChanged(keys::traps(hashId(name)), PositionCode::write(padded(trap)));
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
    const bool keepsGame =
        lesson.type == Lesson::Type::Challenge
        && (run.stage() == Stage::PlayersTurn || run.stage() == Stage::RobotsTurn);
    setIfChanged(lessonKey(keys::challenges, lesson.key),
                 keepsGame
                     ? QJsonDocument(GameFile::toJson(run.round())).toJson(QJsonDocument::Compact)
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

std::vector<Mistake> Progress::mistakes() const
{
    std::vector<Mistake> all;
    for (const NamedFact& fact : m_work.under(keys::mistakes())) {
        if (const std::optional<Mistake> mistake = mistakeFrom(fact.value)) {
            removeMistake(all, mistake->position);
            all.insert(all.begin(), *mistake);
        }
    }
    all.resize(std::min(all.size(), mistakesKept));
    return all;
}

void Progress::noteMistake(const Position& position)
{
    if (!winningMoves(position).empty())
        storeMistake({padded(position)});
}

void Progress::noteSolved(const Position& position)
{
    for (const Mistake& mistake : mistakes()) {
        if (isSamePuzzle(mistake.position, position))
            storeMistake({mistake.position, mistake.timesSolved + 1});
    }
}

void Progress::storeMistake(const Mistake& mistake)
{
    std::vector<Mistake> others = mistakes();
    removeMistake(others, mistake.position);
    others.resize(std::min(others.size(), mistakesKept - 1));
    Edits lines;
    for (const NamedFact& fact : m_work.under(keys::mistakes())) {
        const std::optional<Mistake> old = mistakeFrom(fact.value);
        if (old && std::ranges::count(others, *old) == 0)
            lines.append({keys::mistakes(fact.name), {}});
    }
    const QString code = PositionCode::write(mistake.position);
    if (mistake.timesSolved < solutionsNeeded)
        lines.append(
            {keys::mistakes(hashId(code)), QString::number(mistake.timesSolved) + ' ' + code});
    m_work.set(lines);
}

} // namespace lastpick

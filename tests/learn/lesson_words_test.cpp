// What Learn says, in English.

#include "learn/lesson_run.h"
#include "learn/lesson_text.h"
#include "learn/puzzle_text.h"
#include "play/coach_text.h"
#include "text/rules_text.h"

#include <QRegularExpression>
#include <QTest>

#include <map>
#include <numeric>

using namespace lastpick;

namespace {

/// Whether a table is one that a prompt tells the player to leave.
using Aim = bool (*)(const Position&);

/// Whether the rows that are not empty have these sizes, in rising order.
bool hasRows(const Position& table, const std::vector<int>& sizes)
{
    std::vector<int> rows = table.sortedHeaps();
    std::erase(rows, 0);
    return rows == sizes;
}

/// Whether two equal rows are all that is left.
bool isMirror(const Position& table)
{
    const int half = table.piecesLeft() / 2;
    return hasRows(table, {half, half});
}

/// Whether every group of 8, 4, 2 and 1 has a partner.
bool hasPartners(const Position& table)
{
    return std::accumulate(table.rows.begin(), table.rows.end(), 0, std::bit_xor()) == 0;
}

/// What each prompt means to a child who knows only what the lessons have said so far. None of
/// this asks the solver. A new prompt has to be added here.
std::map<QString, Aim> aimsOfPrompts()
{
    return {{"Take all the sticks.", [](const Position& left) { return left.isEmpty(); }},
            {"Take some sticks, so that 4 are left.",
             [](const Position& left) { return hasRows(left, {4}); }},
            {"Traps come every 4 sticks. Leave a trap.",
             [](const Position& left) { return left.piecesLeft() % 4 == 0; }},
            {"Leave only full bundles.",
             [](const Position& left) {
                 return left.piecesLeft() % (left.rules.takes.most() + 1) == 0;
             }},
            {"Get the last candy.", [](const Position& left) { return left.isEmpty(); }},
            {"Leave rows where you can copy every move.", isMirror},
            {"Leave just two equal rows, or 1-2-3.",
             [](const Position& left) {
                 return isMirror(left) || hasRows(left, {1, 2, 3});
             }},
            {"Leave every group with a partner.", hasPartners},
            {"Make the computer take the last candy.", [](const Position& left) {
                 return std::ranges::max(left.rows) > 1 ? hasPartners(left)
                                                        : left.piecesLeft() % 2 == 1;
             }}};
}

/// Every table within a recipe's sizes and rules, with its rows in rising order.
std::vector<Position> tablesWithin(const Recipe& recipe)
{
    Dice dice(1);
    const Rules rules = randomPuzzle(recipe, {}, dice).rules;
    std::vector<Position> tables;
    for (int limit = recipe.takeLimit.least; limit <= recipe.takeLimit.most; ++limit)
        tables.push_back({rules.kind == GameKind::Sticks ? sticks(1, limit).rules : rules, {}});
    for (int row = 0; row < recipe.rowCount.most; ++row) {
        for (const Position& shorter : std::exchange(tables, {})) {
            const int least = row == 0 ? recipe.rowSize.least : shorter.rows.back();
            for (int size = least; size <= recipe.rowSize.most; ++size)
                tables.emplace_back(shorter).rows.push_back(size);
        }
    }
    return tables;
}

/// Whether a recipe may deal such a table. Only the shapes that a prompt relies on are checked,
/// so the prompts are held to more tables than they meet.
bool mayDeal(const Recipe& recipe, const Position& table)
{
    if (recipe.standing && isWinning(table) != (recipe.standing == Standing::Win))
        return false;
    if (recipe.shape == Shape::LeadsToOneTwoThree)
        return hasRows(table.after(bestMove(table)), {1, 2, 3});
    return recipe.shape != Shape::EqualRows || hasEqualRows(table);
}

/// Every question with a move that a lesson can ask: in its warm-up, as a puzzle, after a move of
/// the computer's, with help, or to refute a wrong rule.
std::vector<Question> puzzlesOf(const Lesson& lesson)
{
    std::vector<Question> questions = lesson.warmUp;
    std::erase_if(questions, [](const Question& step) { return step.ask > Ask::WinningMove; });
    std::vector<Recipe> recipes = lesson.cases;
    recipes.push_back(lesson.easier);
    for (const Recipe& recipe : recipes) {
        const std::vector<Position> tables = tablesWithin(recipe);
        for (const Position& table : tables) {
            if (mayDeal(recipe, table))
                questions.push_back({table});
            if (mayDeal(recipe, table) && isWinning(table))
                questions.push_back({table, Ask::WinningMove});
        }
        for (const WrongRule rule : wrongRules) {
            if (const auto example = smallestCounterExample(rule, tables.back()))
                questions.push_back(example->question);
        }
    }
    return questions;
}

/// Every answer that obeys the prompt over a question. There are none if it cannot be obeyed.
std::vector<Answer> obedientAnswers(QString prompt, const Question& question)
{
    const QString wayOut = " If you cannot, go second.";
    const bool maySitOut = prompt.endsWith(wayOut);
    const Aim aim = aimsOfPrompts().at(prompt.remove(wayOut));
    std::vector<Answer> answers;
    for (const Move& move : question.table.legalMoves()) {
        if (aim(question.table.after(move)))
            answers.emplace_back(move);
    }
    if (answers.empty() && maySitOut)
        answers.emplace_back(GoSecond{});
    return answers;
}

/// Both parts of a speech, with a bar between them.
QString both(const Message& speech)
{
    return QString(speech.headline + " | " + speech.line).simplified();
}

/// Whether a sentence is about twelve words long at most.
bool isShort(const QString& sentence)
{
    return !sentence.isEmpty() && sentence.split(u' ').size() <= 14;
}

} // namespace

class LessonWordsTest : public QObject {
    Q_OBJECT

private slots:
    /// A lesson that is added without its words, or with long ones, fails here.
    void everyLessonHasWords()
    {
        for (const Lesson& lesson : allLessons()) {
            const LessonWords words = lessonWords(lesson.key);
            QVERIFY2(!words.title.isEmpty() && isShort(words.opening.headline)
                         && isShort(words.rule.headline),
                     lesson.key.c_str());
            QCOMPARE(words.nudge.headline.isEmpty(), lesson.goal == Goal::Challenge);
        }
    }

    /// Every prompt can be obeyed on every table that it can stand over, and obeying it is right.
    void whoObeysThePromptIsRight()
    {
        for (const Lesson& lesson : courseLessons()) {
            if (lesson.goal == Goal::Challenge)
                continue;
            for (const Question& question : puzzlesOf(lesson)) {
                const QString prompt = lessonPrompt(lesson, question).headline;
                const std::vector<Answer> answers = obedientAnswers(prompt, question);
                const auto isRightHere = [&](const Answer& each) {
                    return isRight(question, each);
                };
                QVERIFY2(isShort(prompt) && !answers.empty()
                             && std::ranges::all_of(answers, isRightHere),
                         qPrintable(prompt + u' ' + sizesOf(question.table)));
            }
        }
    }

    /// A wrong answer is explained from what it left, and nothing in it sounds like praise.
    void verdictsStartFromThePlayersMove()
    {
        QCOMPARE(both(PuzzleText::verdict({sticks(33)}, Move{0, 3}, Aid::Groups)),
                 "You left 30, which is no trap. | Bundles of 4 leave 2 over. "
                 "Now the computer can take 2 and leave you 28, a trap.");
        QCOMPARE(both(PuzzleText::verdict({sticks(4)}, Move{0, 1}, Aid::None)),
                 "4 was a trap, so it was better to go second. | "
                 "Now the computer can take the rest, and win.");
        QCOMPARE(both(PuzzleText::verdict({candy({4, 5, 7})}, GoSecond{}, Aid::Groups)),
                 "4-5-7 is no trap, so it was better to go first. | "
                 "There are three groups of 4, so one has no partner. "
                 "Now the computer can take 6 and leave you 4-5-1, a trap.");
        QCOMPARE(both(PuzzleText::verdict({candy({1, 3, 7}), Ask::LoneGroup}, 2, Aid::Groups)),
                 "The biggest group without a partner is the 4. | Each group of 2 has a partner.");
    }

    /// "Show me" gives the reason with the move.
    void solutionsHaveReasons()
    {
        QCOMPARE(both(PuzzleText::solution({candy({6, 9, 10})}, Aid::Groups)),
                 CoachText::take({0, 3}, GameKind::Candy)
                     + " | The biggest group without a partner is the 4. "
                       "Without row 1, the other rows need 2 + 1 as partners.");
        QCOMPARE(both(PuzzleText::solution({sticks(8)}, Aid::None)),
                 "8 is a trap, so go second. | Whatever one player takes, the other can leave 4.");
    }

    /// Whatever is answered has one short sentence, and the early lessons keep the secret.
    void everyAnswerIsExplained()
    {
        static const QRegularExpression secret("bundle|partner",
                                               QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression gap("%\\d| [.,]");
        for (const Lesson& lesson : allLessons()) {
            for (LessonRun run(lesson, 1); !run.isComplete();
                 run.answer(solutionOf(run.question()))) {
                run.deal();
                std::vector<Message> speeches{PuzzleText::solution(run.question(), lesson.aid)};
                for (const Answer& answer : possibleAnswers(run.question()))
                    speeches.push_back(PuzzleText::verdict(run.question(), answer, lesson.aid));
                for (const Message& speech : speeches) {
                    const QString text = both(speech);
                    QVERIFY2(!text.contains(gap), qPrintable(text));
                    QVERIFY2(lesson.goal == Goal::Challenge || isShort(speech.headline),
                             qPrintable(text));
                    QVERIFY2(lesson.aid == Aid::Groups || !text.contains(secret), qPrintable(text));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(LessonWordsTest)
#include "lesson_words_test.moc"

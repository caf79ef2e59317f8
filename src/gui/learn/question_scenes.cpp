#include "gui/learn/question_scenes.h"

#include "app/wording/game_words.h"
#include "app/wording/puzzle_text.h"
#include "app/wording/rules_text.h"
#include "core/secret.h"

namespace lastpick {

TableScene QuestionScenes::picture(const Position& table, Aid aid)
{
    return {.subline = RulesText::rules(table.rules),
            .board = {.position = table,
                      .fullTable = table,
                      .whyLocked = tr("Press a button to go on."),
                      .grouping = aid == Aid::Groups ? Grouping::On : Grouping::Off},
            .tone = Tone::Teaching};
}

TableScene QuestionScenes::asking(const Question& question, Aid aid)
{
    const bool isDrawn = question.support != Support::None;
    TableScene scene = question.support == Support::Worked
                           ? solution(question, aid)
                           : picture(question.table, isDrawn ? aid : Aid::None);
    scene.headline = PuzzleText::headline(question);
    scene.note = paragraph({PuzzleText::prompt(question), scene.note});
    BoardScene& board = scene.board;
    if (question.wantsAMove())
        board.whyLocked.clear();
    // Marked pieces are in no group, so the last step's picture shows what the other rows need.
    if (question.ask == Ask::NextGroup || question.ask == Ask::NewRow) {
        board.marked = Move{question.row, question.table.piecesIn(question.row) - question.grouped};
        board.caption = question.ask == Ask::NewRow ? tr("Change this row") : tr("Split these");
    }
    if (question.lastMove && !board.marked) {
        board.gone = question.lastMove;
        board.fullTable = board.beforeGone();
        board.caption = tr("Computer took %1").arg(question.lastMove->count());
    }
    if (aid == Aid::Chart && isDrawn)
        scene.middle = question.wantsAMove() ? Middle::Both : Middle::Exhibit;
    return scene;
}

TableScene QuestionScenes::verdict(const Question& question, const Answer& answer, Aid aid)
{
    TableScene scene = picture(question.table, question.ask == Ask::NextGroup ? Aid::None : aid);
    scene.headline = isRight(question, answer) ? tr("Right!") : tr("Not quite");
    scene.tone = isRight(question, answer) ? Tone::Right : Tone::Wrong;
    scene.note = PuzzleText::verdict(question, answer, aid);
    if (question.ask == Ask::WinOrTrap)
        scene.middle = Middle::Exhibit;
    if (const Move* move = std::get_if<Move>(&answer)) {
        scene.board.position = question.table.after(*move);
        if (scene.board.position.isEmpty()) {
            scene.board.emblem = isRight(question, answer) ? Emblem::Tick : Emblem::Robot;
        } else {
            scene.board.gone = *move;
            scene.board.caption =
                tr("You took %1").arg(wordsOf(question.table.rules.kind).amount(*move));
        }
    }
    return scene;
}

TableScene QuestionScenes::solution(const Question& question, Aid aid)
{
    TableScene scene = picture(question.table, aid);
    scene.headline = tr("Here is how");
    scene.note = PuzzleText::solution(question, aid);
    // Marked pieces leave their groups, but the words about partners are about the whole table.
    const bool speaksOfPartners =
        aid == Aid::Groups && secretOf(question.table).picture == Picture::Partners;
    const Answer answer = solutionOf(question);
    if (const Move* move = std::get_if<Move>(&answer); move && !speaksOfPartners)
        scene.board.marked = *move;
    return scene;
}

} // namespace lastpick

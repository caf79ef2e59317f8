#include "learn/ui/question_scenes.h"

#include "learn/puzzle_text.h"
#include "nim/hint.h"
#include "play/ui/match_scene.h"
#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {

GameScene QuestionScenes::picture(const Position& table, Aid aid, const Message& speech)
{
    return {.subline = RulesText::rules(table.rules),
            .middle = aid == Aid::Chart ? Middle::Both : Middle::Pieces,
            .board = {.position = table,
                      .start = table,
                      .whyLocked = tr("Press a button to go on."),
                      .grouping = aid == Aid::Groups ? Grouping::On : Grouping::Off},
            .note = speech.headline,
            .aside = speech.line,
            .tone = Tone::Teaching};
}

GameScene QuestionScenes::asking(const Question& question, Aid aid)
{
    // The chart tells nothing of the piles beyond it, so it can stay where the groups cannot.
    const bool isDrawn = question.support != Support::None || aid == Aid::Chart;
    GameScene scene =
        question.support == Support::Worked
            ? solution(question, aid)
            : picture(question.table, isDrawn ? aid : Aid::None, PuzzleText::prompt(question));
    scene.headline = PuzzleText::headline(question);
    BoardScene& board = scene.board;
    if (question.wantsAMove())
        board.whyLocked.clear();
    // Marked pieces are in no group, so the last step's picture shows what the other rows need.
    if (question.ask == Ask::NextGroup || question.ask == Ask::NewRow) {
        board.marked = Move{question.row, question.table.piecesIn(question.row) - question.grouped};
        board.caption = question.ask == Ask::NewRow ? tr("Change this row") : tr("Split these");
    }
    if (question.lastMove) {
        board.gone = question.lastMove;
        board.start = board.beforeGone();
        // Between marked pieces and gone ones, a caption could be read as meaning either.
        board.caption =
            board.marked ? QString() : tr("Computer took %1").arg(question.lastMove->count());
    }
    return scene;
}

GameScene QuestionScenes::verdict(const Question& question, const Answer& answer, Aid aid)
{
    GameScene scene = picture(question.table, question.ask == Ask::NextGroup ? Aid::None : aid,
                              PuzzleText::verdict(question, answer, aid));
    scene.headline = isRight(question, answer) ? tr("Right!") : tr("Not quite");
    scene.tone = isRight(question, answer) ? Tone::Right : Tone::Wrong;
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

GameScene QuestionScenes::solution(const Question& question, Aid aid)
{
    GameScene scene = picture(question.table, aid, PuzzleText::solution(question, aid));
    scene.headline = tr("Here is how");
    // Marked pieces leave their groups, but the words about partners are about the whole table.
    const bool speaksOfPartners =
        aid == Aid::Groups && secretOf(question.table).picture == Picture::Partners;
    const Answer answer = solutionOf(question);
    if (const Move* move = std::get_if<Move>(&answer); move && !speaksOfPartners)
        mark(scene.board, *move);
    return scene;
}

void QuestionScenes::mark(BoardScene& board, const Move& move)
{
    board.marked = move;
    //: Beside the pieces to take; keep it very short. %1 is how many.
    board.caption = tr("take %1").arg(wordsOf(board.position.rules.kind).amount(move));
}

void QuestionScenes::offerChoice(GameScene& scene, const Question& question,
                                 std::optional<Side> chosen,
                                 const std::function<void(Side)>& choose)
{
    if (chosen) {
        scene.headline = tr("Your move");
        scene.rightActions = {{tr("Go second after all"), [choose] { choose(Side::Two); }}};
        return;
    }
    scene.mainActions = firstOrSecond(choose);
    if (question.support == Support::Worked)
        scene.mainActions.at(isWinning(question.table) ? 1 : 0).emphasis = Emphasis::Plain;
}

} // namespace lastpick

#include "learn/ui/practice_controller.h"

#include "learn/lesson_text.h"
#include "learn/ui/question_scenes.h"
#include "nim/hint.h"
#include "text/rules_text.h"

namespace lastpick {

void PracticeController::open()
{
    m_round = progress().mistakes().kept;
    m_reached = 0;
    enter(Stage::Asking);
}

void PracticeController::play(const Move& move)
{
    if (mending().isOn()) {
        mending().answer(move);
        return;
    }
    m_answer = move;
    if (isRight(question(), move))
        progress().noteSolved(m_round.at(m_reached).table);
    else
        progress().noteMistake(m_round.at(m_reached).table);
    enter(Stage::Answered);
}

void PracticeController::enter(Stage stage)
{
    m_stage = stage;
    mending().stop();
    redraw();
}

Question PracticeController::question() const
{
    Position table = m_round.at(m_reached).table;
    if (table.rules.kind == GameKind::Candy)
        std::erase(table.rows, 0);
    return {table, Ask::WinningMove};
}

GameScene PracticeController::stageScene()
{
    if (m_reached == m_round.size())
        return closingScene();
    const Action next{m_reached + 1 < m_round.size() ? tr("Next puzzle") : tr("Finish"),
                      [this] {
                          ++m_reached;
                          enter(Stage::Asking);
                      },
                      Emphasis::Strong};
    GameScene scene = QuestionScenes::asking(question(), Aid::None);
    scene.rightActions = {{tr("Show me"), [this] { mending().show(question()); }}};
    if (mending().isOn()) {
        scene = mending().scene(Aid::Groups, next);
    } else if (m_stage == Stage::Answered) {
        scene = verdictScene();
        scene.mainActions =
            scene.tone == Tone::Right ? std::vector{next} : mending().offers(question());
        if (scene.tone == Tone::Wrong)
            scene.rightActions = {{next.text, next.run}};
    }
    if (scene.note.isEmpty())
        scene.note = tr("You missed this one before. Can you find the winning move now?");
    if (scene.rightActions.empty())
        scene.rightActions = lessonLink();
    scene.leftSeat = playersSeat(tr("Puzzle %1 of %2").arg(m_reached + 1).arg(m_round.size()));
    return scene;
}

GameScene PracticeController::verdictScene()
{
    GameScene scene = QuestionScenes::verdict(question(), m_answer, Aid::Groups);
    if (isRight(question(), m_answer)) {
        const bool isGone = m_round.at(m_reached).timesSolved + 1 >= Mistakes::solutionsNeeded;
        scene.aside = paragraph(
            {scene.aside, isGone ? tr("This one leaves your list.")
                                 : tr("Solve it again another time, and it leaves your list.")});
    }
    return scene;
}

GameScene PracticeController::closingScene()
{
    const auto left = static_cast<int>(progress().mistakes().kept.size());
    const Rules rules = m_round.empty() ? Rules{} : m_round.back().table.rules;
    GameScene scene = QuestionScenes::picture({rules, {0}}, Aid::None);
    scene.headline = tr("Practice done");
    scene.subline.clear();
    scene.board.emblem = Emblem::Tick;
    scene.note = left == 0 ? tr("Your list is empty.")
                           : tr("%n table(s) left for another time.", nullptr, left);
    scene.mainActions = {{tr("Done"), [this] { emit pathWanted(); }, Emphasis::Strong}};
    return scene;
}

std::vector<Action> PracticeController::lessonLink()
{
    if (!isFrontGame(question().table.rules.kind)
        || secretOf(question().table).picture == Picture::Traps)
        return {};
    const std::vector<Lesson> lessons = allLessons();
    const auto teacher = std::ranges::find_if(lessons, [this](const Lesson& lesson) {
        return lesson.aid == Aid::Groups && lesson.kind() == question().table.rules.kind;
    });
    return {{tr("Lesson: %1").arg(lessonWords(teacher->key).title),
             [this, key = teacher->key] { emit lessonWanted(key); }}};
}

} // namespace lastpick

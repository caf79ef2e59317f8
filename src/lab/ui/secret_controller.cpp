#include "lab/ui/secret_controller.h"

#include "lab/ui/proof_scene.h"
#include "learn/lesson.h"
#include "learn/ui/question_scenes.h"
#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/rules_text.h"

namespace lastpick {

SecretController::SecretController(GameKind kind, Session& session, Seed seed)
    : LearnController(session, seed), m_workBoard(session.workBoard()), m_kind(kind),
      m_work(specOf(kind).chart()), m_dice(seed)
{
    connect(&m_workBoard, &WorkBoard::changed, this, &GameController::sceneChanged);
}

void SecretController::open()
{
    for (const ChartCell& cell : m_work.chart().cells) {
        // Stored from 1, since 0 is what a blank reads as.
        const int stored = progress().stepsDone(storedAs(cell.table));
        if (Range{1, m_work.chart().markCount}.contains(stored))
            m_work.mark(cell.table, stored - 1);
    }
    m_work.selectBlank();
    stepTo(std::max(0, progress().stepsDone(storedAs("steps"))));
}

void SecretController::play(const Move& move)
{
    m_answer = move;
    enter(Stage::Stepped);
}

ChartWork SecretController::work() const
{
    return m_feedback == Feedback::Revealed ? m_work.revealed() : m_work;
}

void SecretController::select(int cell)
{
    m_work.select(cell);
    enter(Stage::Marking, m_feedback == Feedback::Revealed ? m_feedback : Feedback::None);
}

void SecretController::mark(int mark)
{
    if (m_feedback == Feedback::Revealed)
        return;
    m_work.mark(m_work.position(), mark);
    progress().setStepsDone(storedAs(m_work.position()), mark + 1);
    enter(Stage::Marking);
}

GameScene SecretController::stageScene()
{
    if (m_stage == Stage::Stepping || m_stage == Stage::Stepped)
        return stepScene();
    GameScene scene = m_stage == Stage::Marking ? markingScene() : provingScene();
    scene.middle = Middle::Panel;
    scene.board =
        UnscoredGame::noBoard(m_stage == Stage::Marking ? m_work.position() : m_proof.position());
    return scene;
}

void SecretController::enter(Stage stage, Feedback feedback)
{
    m_stage = stage;
    m_feedback = feedback;
    if (feedback == Feedback::Revealed)
        progress().noteReveal(secretKey(m_kind));
    redraw();
}

void SecretController::stepTo(int step)
{
    m_step = step;
    if (step > progress().stepsDone(storedAs("steps")))
        progress().setStepsDone(storedAs("steps"), step);
    enter(step < std::ssize(m_work.chart().firstSteps) ? Stage::Stepping : Stage::Marking);
}

std::string SecretController::storedAs(const QString& part) const
{
    return QString(keyOf(m_kind) + "-secret-" + part).toStdString();
}

std::string SecretController::storedAs(const Position& table) const
{
    return storedAs(numerals(table.sortedHeaps()).join(u'-'));
}

GameScene SecretController::stepScene()
{
    const auto steps = static_cast<int>(m_work.chart().firstSteps.size());
    const Question question{m_work.chart().firstSteps.at(m_step), Ask::WinningMove};
    GameScene scene = QuestionScenes::asking(question, Aid::None);
    scene.note = wordsOf(m_kind).firstSteps();
    int done = m_step;
    if (m_stage == Stage::Stepped) {
        scene = QuestionScenes::verdict(question, m_answer, Aid::None);
        done += isRight(question, m_answer) ? 1 : 0;
        scene.mainActions = {{done > m_step ? tr("Go on") : tr("Try again"),
                              [this, done] { stepTo(done); }, Emphasis::Strong}};
    }
    scene.pips = {done, steps, Mark::Tick, tr("%1 of %2").arg(done).arg(steps)};
    scene.rightActions = {{tr("To the chart"), [this, steps] { stepTo(steps); }}};
    return scene;
}

void SecretController::check()
{
    const std::vector<int> wrong = m_work.wrongCells();
    if (!wrong.empty())
        m_work.select(wrong.front());
    enter(Stage::Marking, wrong.empty() ? Feedback::NoneWrong : Feedback::FirstWrong);
}

void SecretController::markAndGoOn(int answer)
{
    mark(answer);
    m_work.selectBlank();
    enter(Stage::Marking);
    if (m_work.isFull())
        check();
}

GameScene SecretController::markingScene()
{
    const GameWords& words = wordsOf(m_kind);
    GameScene scene{.headline = words.cellQuestion(m_work.position()),
                    .subline = words.chartRule(),
                    .note = markingNote(),
                    .tone = Tone::Teaching,
                    .rightActions = chartActions()};
    if (m_feedback == Feedback::Revealed) {
        scene.headline = tr("Here is the pattern");
        scene.mainActions = {{tr("Back to my marks"), [this] { enter(Stage::Marking); }}};
        return scene;
    }
    if (m_feedback == Feedback::FirstWrong) {
        const auto wrong = static_cast<int>(m_work.wrongCells().size());
        scene.aside = paragraph(
            {words.cellAdvice(m_work.revealed()), tr("%n mark(s) to change.", nullptr, wrong)});
        scene.tone = Tone::Wrong;
    }
    for (int each = 0; each < m_work.chart().markCount; ++each) {
        scene.mainActions.push_back({words.markName(each), [this, each] { markAndGoOn(each); },
                                     Emphasis::Strong, QuickClicks::Two});
    }
    return scene;
}

QString SecretController::markingNote() const
{
    const GameWords& words = wordsOf(m_kind);
    switch (m_feedback) {
    case Feedback::None: return words.cellAdvice(m_work);
    case Feedback::FirstWrong: return tr("Here is the first wrong mark.");
    case Feedback::Revealed: return words.wholeSecret();
    case Feedback::NoneWrong: break;
    }
    return m_work.isFull() ? tr("Every mark is right! Can you see the secret? Then prove it.")
                           : tr("No mark is wrong so far. Keep going!");
}

std::vector<Action> SecretController::chartActions()
{
    const Action checking{tr("Check"), [this] { check(); }};
    const auto prove = [this] {
        m_proof.restart();
        enter(Stage::Proving);
    };
    const bool isSolved = m_work.isFull() && m_work.wrongCells().empty();
    const Action proof{tr("Prove it"), prove, isSolved ? Emphasis::Strong : Emphasis::Plain};
    if (!m_workBoard.allowsReveal())
        return {checking, proof};
    const auto askToReveal = [this] {
        const auto isMarked = [this](const ChartCell& cell) {
            return m_work.markOf(cell.table).has_value();
        };
        if (std::ranges::any_of(m_work.chart().cells, isMarked))
            reveal();
        else
            emit revealWanted();
    };
    return {checking, {tr("Reveal"), askToReveal}, proof};
}

GameScene SecretController::provingScene()
{
    const GameWords& words = wordsOf(m_kind);
    //: %1 is what is on the table, such as "8" or "1-2-3".
    const ProofScene proof{
        tr("%1: first or second?").arg(sizesOf(m_proof.position())),
        tr("This table is beyond the chart, so use what you have found. Get %n in a row right.",
           nullptr, Proof::goal),
        words.explain(m_proof.position()),
        words.wholeSecret(),
        {tr("Back to the chart"), [this] { enter(Stage::Marking); }}};
    GameScene scene = proof.around(m_proof, *this, progress(), secretKey(m_kind));
    scene.subline = RulesText::rules(m_proof.position().rules);
    scene.rightActions = scene.leftActions;
    return scene;
}

} // namespace lastpick

#include "gui/lab/pattern_controller.h"

#include "app/storage/tries.h"
#include "app/wording/pattern_text.h"
#include "app/wording/rules_text.h"
#include "gui/table/match_scene.h"
#include "gui/table/proof_scene.h"

namespace lastpick {

PatternController::PatternController(Session& session, LabBook& book, Seed seed)
    : m_progress(session.player().progress()), m_book(book), m_workBoard(session.workBoard()),
      m_dice(seed), m_game(*this, session, m_perfect, seed)
{
    connect(&m_game.model(), &GameModel::changed, this, &TableController::sceneChanged);
    connect(&book.folder(), &DataFolder::changed, this, &TableController::sceneChanged);
    connect(&m_workBoard, &WorkBoard::changed, this, &TableController::sceneChanged);
    open(book.chartRules());
}

TableScene PatternController::scene()
{
    if (m_activity == Activity::ChoosingSeat || m_activity == Activity::Playing)
        return gameScene();
    TableScene scene = m_activity == Activity::Marking ? markingScene() : provingScene();
    scene.subline = RulesText::rules(m_rules);
    if (m_feedback == Feedback::Revealed)
        scene.subline = paragraph({scene.subline, PatternText::reason(m_rules, m_selected)});
    scene.middle = Middle::Exhibit;
    scene.board = UnscoredGame::noBoard();
    return scene;
}

ChartScene PatternController::chart() const
{
    ChartScene chart{.rules = m_rules, .lastPile = lastChartedPile(m_rules), .columns = m_columns};
    chart.marks = m_feedback == Feedback::Revealed ? rightMarks(m_rules, chart.lastPile)
                                                   : m_book.marks(m_rules);
    int pile = m_selected;
    if (m_activity != Activity::Marking)
        pile = (m_activity == Activity::Proving ? m_proof.table() : m_game.position()).piecesLeft();
    if (pile <= chart.lastPile)
        chart.selected = pile;
    return chart;
}

void PatternController::open(const Rules& rules)
{
    m_rules = rules;
    m_feedback = Feedback::None;
    const Marks marks = m_book.marks(rules);
    const int lastPile = lastChartedPile(rules);
    m_selected = 0;
    while (m_selected < lastPile && marks.contains(m_selected))
        ++m_selected;
    turnTo(Activity::Marking);
}

void PatternController::setColumns(int columns)
{
    m_columns = columns;
    emit sceneChanged();
}

void PatternController::choosePile(int pile)
{
    if (m_activity != Activity::Marking)
        return;
    const bool isAgain = std::exchange(m_selected, pile) == pile;
    if (isAgain && m_feedback != Feedback::Revealed) {
        const Marks marks = m_book.marks(m_rules);
        std::optional<Standing> next = Standing::Win;
        if (marks.contains(pile))
            next = marks.at(pile) == Standing::Win ? std::optional(Standing::Trap) : std::nullopt;
        m_feedback = Feedback::None;
        m_book.mark(m_rules, pile, next);
    }
    if (m_feedback == Feedback::FirstWrong)
        m_feedback = Feedback::WrongCount;
    emit sceneChanged();
}

TableScene PatternController::markingScene()
{
    TableScene scene{.note = markingNote(), .leftActions = chartActions()};
    scene.tone = Tone::Teaching;
    const auto prove = [this] {
        m_proof.restart();
        turnTo(Activity::Proving);
    };
    scene.rightActions = {playAction(m_selected), {tr("Prove it"), prove}};
    if (m_feedback == Feedback::Revealed) {
        scene.headline = tr("Here is the pattern");
        return scene;
    }
    const bool isDone = isFull() && m_selected == lastChartedPile(m_rules);
    scene.headline =
        isDone ? tr("Can you see a pattern?") : tr("Is %1 a win or a trap?").arg(m_selected);
    scene.mainActions = {{tr("Win"), [this] { markAndGoOn(Standing::Win); }, Emphasis::Strong},
                         {tr("Trap"), [this] { markAndGoOn(Standing::Trap); }, Emphasis::Strong}};
    return scene;
}

std::vector<Action> PatternController::chartActions()
{
    if (m_feedback == Feedback::Revealed)
        return {{tr("Back to my marks"), [this] { tell(Feedback::None); }}};
    const Marks marks = m_book.marks(m_rules);
    Action check{tr("Check"), [this] { tell(Feedback::WrongCount); }};
    if (m_feedback == Feedback::WrongCount && !wrongPiles(m_rules, marks).empty())
        check = {tr("Which?", "asks which mark is wrong"), [this] { tell(Feedback::FirstWrong); }};
    Action clear{tr("Clear…")};
    if (!marks.empty())
        clear.run = [this] { emit clearWanted(); };
    if (!m_workBoard.allowsReveal())
        return {check, clear};
    return {check, {tr("Reveal"), [this] { tell(Feedback::Revealed); }}, clear};
}

QString PatternController::markingNote() const
{
    switch (m_feedback) {
    case Feedback::WrongCount: return wrongCountText();
    case Feedback::FirstWrong:
        return paragraph(
            {tr("Here is the first wrong mark."), PatternText::reason(m_rules, m_selected)});
    case Feedback::Revealed: return PatternText::pattern(m_rules);
    case Feedback::None: break;
    }
    if (isFull() && m_selected == lastChartedPile(m_rules))
        return tr("Check your marks. Then change the number of columns until the traps line up.");
    const bool canMove = !pilesReached(m_rules, m_selected).empty();
    return paragraph({PatternText::moves(m_rules, m_selected),
                      canMove ? tr("A pile is a win if you can leave a trap.")
                              : tr("A pile is a trap if you lose when it is your turn there.")});
}

QString PatternController::wrongCountText() const
{
    const Marks marks = m_book.marks(m_rules);
    const int wrong = static_cast<int>(wrongPiles(m_rules, marks).size());
    if (marks.empty())
        return tr("There is nothing to check yet. Begin with 0, and work your way up.");
    if (wrong > 0)
        return tr("%n mark(s) wrong. Look for yourself, or ask which is the first.", nullptr,
                  wrong);
    return isFull() ? tr("Every mark is right! Change the number of columns until the traps line "
                         "up. Then prove that you know the pattern.")
                    : tr("Every mark so far is right. Keep going!");
}

TableScene PatternController::provingScene()
{
    const int pile = m_proof.table().piecesLeft();
    const ProofScene words{
        tr("%n stick(s): first or second?", nullptr, pile),
        tr("This pile is beyond the chart, so use your pattern. Get %n in a row right.", nullptr,
           Proof::goal),
        PatternText::reason(m_rules, pile), PatternText::pattern(m_rules), backAction()};
    TableScene scene = words.around(m_proof, *this, m_progress, labKey(m_rules));
    if (m_proof.isAnswered())
        scene.rightActions = {playAction(pile)};
    return scene;
}

TableScene PatternController::gameScene()
{
    TableScene scene = m_game.scene(seatOf(Level::Perfect));
    scene.middle = Middle::Both;
    scene.leftActions = {backAction()};
    if (m_activity == Activity::ChoosingSeat) {
        scene.headline = tr("%n stick(s): first or second?", nullptr, m_playedPile);
        scene.note = scene.board.whyLocked = tr("Choose who starts. Your chart can help you.");
        scene.leftSeat.spotlight = Spotlight::Off;
        scene.mainActions = firstOrSecond([this](Side first) {
            m_activity = Activity::Playing;
            m_game.start({m_rules, {m_playedPile}}, first);
        });
    } else if (m_game.position().isOver()) {
        scene.mainActions = {{tr("Play again"), playAction(m_playedPile).run, Emphasis::Strong}};
    }
    return scene;
}

Action PatternController::playAction(int pile)
{
    //: A button. %1 is the size of a pile.
    Action action{tr("Play %1").arg(pile)};
    if (!pilesReached(m_rules, pile).empty()) {
        action.run = [this, pile] {
            m_playedPile = pile;
            m_game.start({m_rules, {pile}}, Side::One);
            turnTo(Activity::ChoosingSeat);
        };
    }
    return action;
}

Action PatternController::backAction()
{
    return {tr("Back to the chart"), [this] { turnTo(Activity::Marking); }};
}

bool PatternController::isFull() const
{
    return std::ssize(m_book.marks(m_rules)) > lastChartedPile(m_rules);
}

void PatternController::markAndGoOn(Standing standing)
{
    const int pile = m_selected;
    m_selected = std::min(pile + 1, lastChartedPile(m_rules));
    m_feedback = Feedback::None;
    m_book.mark(m_rules, pile, standing);
    emit sceneChanged();
}

void PatternController::tell(Feedback feedback)
{
    m_feedback = feedback;
    const std::vector<int> wrong = wrongPiles(m_rules, m_book.marks(m_rules));
    if (feedback == Feedback::FirstWrong && !wrong.empty())
        m_selected = wrong.front();
    if (feedback == Feedback::Revealed) {
        m_columns = patternOf(m_rules).period;
        m_progress.noteReveal(labKey(m_rules));
    }
    emit tableCleared();
    emit sceneChanged();
}

void PatternController::turnTo(Activity activity)
{
    m_game.stop();
    m_activity = activity;
    // A proof with the answers on show would prove nothing.
    if (activity == Activity::Proving)
        m_feedback = Feedback::None;
    emit tableCleared();
    emit sceneChanged();
}

} // namespace lastpick

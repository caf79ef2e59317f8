#include "lab/ui/chart_controller.h"

#include "games/matchsticks/pattern.h"
#include "lab/chart_text.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

namespace lastpick {
namespace {

/// Fewer marks seldom show a pattern twice.
constexpr int marksForAPattern = 9;

} // namespace

ChartController::ChartController(LabBook& book, Progress& progress, QWidget& page)
    : m_book(book), m_progress(progress), m_page(page)
{
    // Our own changes are made to m_chart as well, so only those of others have to be read.
    connect(&book.work(), &PlayerWork::reloaded, this, [this] {
        m_chart = m_book.chart(rules());
        emit sceneChanged();
    });
    open(book.chartRules());
}

GameScene ChartController::scene()
{
    GameScene scene = m_feedback == Feedback::Revealed ? revealedScene() : markingScene();
    scene.subline =
        paragraph({m_chart.isOfPiles() ? QString() : tr("This chart is for older pupils."),
                   RulesText::rules(rules())});
    scene.middle = Middle::Panel;
    scene.board = {cell(), cell(), tr("There is no game on the table now.")};
    //: A button. %1 is a position, such as "16" or "3-5".
    Action play{"playCell", tr("Play %1").arg(sizesOf(cell()))};
    if (!cell().isOver())
        play.run = [this] { emit gameWanted(cell()); };
    scene.rightActions = {play,
                          Action{"proveIt", tr("Prove it"), [this] { emit proofWanted(); },
                                 m_chart.nextOpenCell() ? Emphasis::Plain : Emphasis::Strong}};
    return scene;
}

ChartScene ChartController::chartScene() const
{
    return {m_feedback == Feedback::Revealed ? m_chart.solved() : m_chart, m_columns, m_selected};
}

bool ChartController::offersColumns() const
{
    return m_chart.isOfPiles()
           && (m_feedback == Feedback::Revealed || m_chart.markCount() >= marksForAPattern);
}

void ChartController::open(const Rules& rules)
{
    m_chart = m_book.chart(rules);
    m_selected = m_chart.nextOpenCell().value_or(static_cast<int>(m_chart.cells().size()) - 1);
    m_columns = m_chart.columns();
    show(Feedback::None);
}

void ChartController::setColumns(int columns)
{
    m_columns = columns;
    emit sceneChanged();
}

void ChartController::setRevealAllowed(bool allows)
{
    if (std::exchange(m_allowsReveal, allows) != allows)
        open(Rules(rules()));
}

void ChartController::select(int index)
{
    m_selected = index;
    show(m_feedback == Feedback::Revealed ? m_feedback : Feedback::None);
}

void ChartController::mark(Worth worth)
{
    if (m_feedback == Feedback::Revealed || cell().isEmpty())
        return;
    noteTry(worth);
    m_book.mark(cell(), worth);
    m_chart.mark(cell(), worth);
    const bool isRight = !m_chart.isWrong(cell());
    if (isRight)
        m_selected = m_chart.nextOpenCell(m_selected).value_or(m_selected);
    show(isRight ? Feedback::Right : Feedback::None);
}

GameScene ChartController::markingScene()
{
    GameScene scene{.headline = ChartText::question(m_chart, cell()),
                    .note =
                        m_feedback == Feedback::Right ? tr("Right!") : ChartText::method(m_chart),
                    .aside = ChartText::moves(m_chart, cell()),
                    .tone = m_feedback == Feedback::Right ? Tone::Right : Tone::Teaching};
    if (m_allowsReveal)
        scene.leftActions.push_back({"reveal", tr("Reveal"), [this] { askToReveal(); }});
    if (m_chart.markCount() > 0)
        scene.leftActions.push_back({"clear", tr("Clear…"), [this] { askToClear(); }});
    if (!m_chart.nextOpenCell()) {
        scene.headline = tr("Can you see a pattern?");
        scene.note = tr("Every mark is right!");
        scene.aside = offersColumns() ? tr("Change the columns until the cages line up.") : "";
        scene.tone = Tone::Right;
        return scene;
    }
    if (m_chart.isWrong(cell())) {
        scene.headline = tr("Change your mark on %1").arg(sizesOf(cell()));
        scene.note = ChartText::reason(m_chart, cell());
        scene.aside =
            followsUsualRules() ? tr("That fits the usual game, but this rule is new!") : "";
        scene.tone = Tone::Wrong;
    }
    scene.mainActions = markActions();
    return scene;
}

std::vector<Action> ChartController::markActions()
{
    std::vector<Action> actions;
    for (Worth worth = trapWorth; m_chart.worths().contains(worth); ++worth) {
        // Once the answer has been told, no other button may be yellow.
        const bool isYellow = !m_chart.isWrong(cell()) || worth == m_chart.rightMark(cell());
        actions.push_back({"mark" + QString::number(worth), ChartText::markName(m_chart, worth),
                           [this, worth] { mark(worth); },
                           isYellow ? Emphasis::Strong : Emphasis::Plain});
    }
    return actions;
}

GameScene ChartController::revealedScene()
{
    return {.headline = tr("Here is the pattern"),
            .note = ChartText::reason(m_chart, cell()),
            .aside = ChartText::pattern(rules()),
            .tone = Tone::Teaching,
            .leftActions = {
                Action{"backToMarks", tr("Back to my marks"), [this] { show(Feedback::None); }}}};
}

bool ChartController::followsUsualRules() const
{
    return m_chart.isOfPiles()
           && m_chart.markOf(cell()) == m_chart.rightMark(sticks(cell().piecesLeft()));
}

void ChartController::noteTry(Worth worth)
{
    const bool isRight = worth == m_chart.rightMark(cell());
    // To mend a mark is to copy the answer on show, which says nothing of what the player knows.
    if (isRight && m_chart.markOf(cell()))
        return;
    // A try is a choice of who starts: the winning one for a right mark, and else the losing one.
    const Side starter = isWinning(cell()) == isRight ? Side::One : Side::Two;
    m_progress.noteTry(Lesson::chart(rules()).key, Try{{cell(), starter}});
}

void ChartController::askToReveal()
{
    const auto reveal = [this] {
        if (m_chart.isOfPiles())
            m_columns = patternOf(rules()).period;
        m_progress.noteReveal(Lesson::chart(rules()).key);
        show(Feedback::Revealed);
    };
    if (m_chart.markCount() == 0)
        askToChoose(
            m_page,
            {tr("Reveal the pattern already?"),
             tr("You have not made a mark yet. It is more fun to find the pattern yourself.")},
            {{tr("Show the answers"), reveal}});
    else
        reveal();
}

void ChartController::askToClear()
{
    const auto goAhead = [this, rules = rules()] {
        m_book.clearMarks(rules);
        open(rules);
    };
    askToChoose(m_page, {tr("Clear this chart?"), tr("All your marks for these rules will go.")},
                {{tr("Clear"), goAhead}});
}

void ChartController::show(Feedback feedback)
{
    m_feedback = feedback;
    emit positionReplaced();
    emit sceneChanged();
}

} // namespace lastpick

#include "lab/ui/pattern_controller.h"

#include "lab/pattern_text.h"
#include "lab/ui/proof_scene.h"
#include "learn/lesson.h"
#include "play/ui/match_scene.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// A row of the chart. Fewer marks seldom show a pattern twice.
constexpr std::size_t marksForAPattern = 10;
/// Marks up to here are checked at once, so that nobody builds a whole chart on a wrong idea.
constexpr int lastGuidedPile = 3;

} // namespace

PatternController::PatternController(Session& session, LabBook& book, Seed seed)
    : m_progress(session.player().progress()), m_book(book), m_workBoard(session.workBoard()),
      m_dice(seed), m_game(*this, session, m_perfect, seed)
{
    connect(&m_game.model(), &GameModel::changed, this, &GameController::sceneChanged);
    connect(&book.folder(), &DataFolder::changed, this, &GameController::sceneChanged);
    connect(&m_workBoard, &WorkBoard::changed, this, &GameController::sceneChanged);
    open(book.chartRules());
}

GameScene PatternController::scene()
{
    if (m_activity == Activity::ChoosingSeat || m_activity == Activity::Playing)
        return gameScene();
    GameScene scene = m_activity == Activity::Marking ? markingScene() : provingScene();
    scene.subline = RulesText::rules(m_rules);
    if (m_feedback == Feedback::Revealed && m_activity == Activity::Marking)
        scene.subline = paragraph({scene.subline, PatternText::reason(m_rules, m_selected)});
    scene.middle = Middle::Panel;
    scene.board = UnscoredGame::noBoard();
    return scene;
}

ChartScene PatternController::chart() const
{
    ChartScene chart{.rules = m_rules, .lastPile = lastChartedPile(m_rules), .columns = m_columns};
    chart.marks = m_feedback == Feedback::Revealed ? rightMarks(m_rules, chart.lastPile) : marks();
    int pile = m_selected;
    if (m_activity != Activity::Marking)
        pile =
            (m_activity == Activity::Proving ? m_proof.position() : m_game.position()).piecesLeft();
    if (pile <= chart.lastPile)
        chart.selected = pile;
    if (m_feedback != Feedback::Revealed)
        chart.unchecked = uncheckedPiles();
    if (m_feedback == Feedback::FirstWrong)
        chart.wrong = m_selected;
    return chart;
}

bool PatternController::showsAPattern() const
{
    return m_feedback == Feedback::Revealed || marks().size() >= marksForAPattern;
}

void PatternController::open(const Rules& rules)
{
    m_rules = rules;
    m_checked.clear();
    m_feedback = Feedback::None;
    const Marks given = marks();
    const int lastPile = lastChartedPile(rules);
    m_selected = 0;
    while (m_selected < lastPile && given.contains(m_selected))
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
    if (isAgain && pile > 0 && m_feedback != Feedback::Revealed) {
        const Marks given = marks();
        std::optional<Standing> next = Standing::Win;
        if (given.contains(pile))
            next = given.at(pile) == Standing::Win ? std::optional(Standing::Trap) : std::nullopt;
        m_feedback = Feedback::None;
        m_book.mark(m_rules, pile, next);
    }
    if (m_feedback == Feedback::FirstWrong)
        m_feedback = Feedback::None;
    emit sceneChanged();
}

GameScene PatternController::markingScene()
{
    const Message speech = markingSpeech();
    GameScene scene{.note = speech.headline,
                    .aside = speech.line,
                    .tone = Tone::Teaching,
                    .leftActions = chartActions()};
    if (m_feedback == Feedback::NoneWrong && !isBlank())
        scene.tone = Tone::Right;
    if (showsAPattern())
        scene.rightActions = {playAction(m_selected), {tr("Prove it"), [this] { prove(); }}};
    if (m_feedback == Feedback::Revealed) {
        scene.headline = tr("Here is the pattern");
        return scene;
    }
    const bool isDone = isFull() && m_selected == lastChartedPile(m_rules);
    scene.headline =
        isDone ? tr("Can you see a pattern?") : tr("Is %1 a win or a trap?").arg(m_selected);
    if (m_feedback == Feedback::FirstWrong) {
        scene.headline = tr("Change your mark on %1").arg(m_selected);
        scene.tone = Tone::Wrong;
    }
    scene.mainActions = {{tr("Win"), [this] { markAndGoOn(Standing::Win); }, Emphasis::Strong},
                         {tr("Trap"), [this] { markAndGoOn(Standing::Trap); }, Emphasis::Strong}};
    return scene;
}

std::vector<Action> PatternController::chartActions()
{
    if (m_feedback == Feedback::Revealed)
        return {{tr("Back to my marks"), [this] { tell(Feedback::None); }}};
    const bool isDue = m_feedback == Feedback::None && !uncheckedPiles().empty();
    const auto askToReveal = [this] {
        if (isBlank())
            emit revealWanted();
        else
            reveal();
    };
    std::vector<Action> actions{
        {tr("Check"), [this] { check(); }, isDue ? Emphasis::Strong : Emphasis::Plain}};
    if (m_workBoard.allowsReveal())
        actions.push_back({tr("Reveal"), askToReveal});
    if (!isBlank())
        actions.push_back({tr("Clear…"), [this] { emit clearWanted(); }});
    return actions;
}

Message PatternController::markingSpeech() const
{
    switch (m_feedback) {
    case Feedback::NoneWrong:
    case Feedback::FirstWrong: return checkSpeech();
    case Feedback::Revealed: return patternSpeech();
    case Feedback::None: break;
    }
    if (isFull() && m_selected == lastChartedPile(m_rules))
        return {tr("Check your marks."),
                tr("Then change the number of columns until the traps line up.")};
    const QString moves = PatternText::moves(m_rules, m_selected);
    const QString method = pilesReached(m_rules, m_selected).empty()
                               ? tr("A pile is a trap if you lose when it is your turn there.")
                               : tr("A pile is a win if you can leave a trap.");
    if (isBlank() && m_rules != Rules{})
        return {tr("The rule is new, so the traps are new too."), paragraph({moves, method})};
    return {method, moves};
}

Message PatternController::checkSpeech() const
{
    const int wrong = static_cast<int>(wrongPiles(m_rules, marks()).size());
    if (isBlank())
        return {tr("Mark a few piles first, and then check them.")};
    if (wrong > 0) {
        const bool fitsUsualGame = wrongPiles(Rules{}, m_book.marks(m_rules)).empty();
        return {
            PatternText::reason(m_rules, m_selected),
            paragraph({fitsUsualGame ? tr("Your marks fit the usual game, but this rule is new!")
                                     : QString(),
                       tr("%n mark(s) to change.", nullptr, wrong)})};
    }
    if (isFull())
        return {tr("Every mark is right! Now change the columns until the traps line up."),
                tr("Then prove that you know the pattern.")};
    return {tr("Every mark so far is right. Keep going!")};
}

Message PatternController::patternSpeech() const
{
    //: %1 is at least 2.
    return {tr("The pattern repeats every %1 piles.").arg(patternOf(m_rules).period),
            PatternText::pattern(m_rules)};
}

GameScene PatternController::provingScene()
{
    const int pile = m_proof.position().piecesLeft();
    const ProofScene words{tr("%n stick(s): first or second?", nullptr, pile),
                           tr("Use your pattern, and get %n in a row right.", nullptr, Proof::goal),
                           PatternText::reason(m_rules, pile), patternSpeech().headline,
                           backAction()};
    GameScene scene = words.around(m_proof, *this, m_progress, labKey(m_rules));
    if (m_proof.isComplete())
        scene.aside = patternSpeech().line;
    if (m_proof.isAnswered())
        scene.rightActions = {playAction(pile)};
    else
        scene.aside = tr("Count on from the last trap on the chart. Is this pile a trap too?");
    return scene;
}

GameScene PatternController::gameScene()
{
    GameScene scene = m_game.scene(seatOf(Level::Perfect));
    scene.middle = Middle::Both;
    scene.leftActions = {backAction()};
    if (m_activity == Activity::ChoosingSeat) {
        scene.headline = tr("%n stick(s): first or second?", nullptr, m_playedPile);
        scene.note = scene.board.whyLocked = tr("Choose who starts. Your chart can help you.");
        scene.tone = Tone::Teaching;
        scene.leftSeat.highlight = Highlight::Off;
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
    Action action{tr("Play pile %1").arg(pile)};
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

Marks PatternController::marks() const
{
    Marks all = rightMarks(m_rules, 0);
    all.merge(m_book.marks(m_rules));
    return all;
}

bool PatternController::isFull() const
{
    return std::ssize(marks()) > lastChartedPile(m_rules);
}

void PatternController::markAndGoOn(Standing standing)
{
    const int pile = m_selected;
    m_selected = std::min(pile + 1, lastChartedPile(m_rules));
    m_feedback = Feedback::None;
    if (pile > 0)
        m_book.mark(m_rules, pile, standing);
    if (pile > 0 && pile <= lastGuidedPile)
        check();
    else
        emit sceneChanged();
}

std::vector<int> PatternController::uncheckedPiles() const
{
    std::vector<int> piles;
    for (const auto& [pile, mark] : marks()) {
        if (pile > 0 && (!m_checked.contains(pile) || m_checked.at(pile) != mark))
            piles.push_back(pile);
    }
    return piles;
}

void PatternController::check()
{
    m_checked = marks();
    const std::vector<int> wrong = wrongPiles(m_rules, m_checked);
    if (!wrong.empty()) {
        m_selected = wrong.front();
        // To judge the later marks too would be to reveal them.
        m_checked.erase(m_checked.find(m_selected), m_checked.end());
    }
    tell(wrong.empty() ? Feedback::NoneWrong : Feedback::FirstWrong);
}

void PatternController::prove()
{
    if (m_feedback != Feedback::Revealed) {
        check();
        if (m_feedback == Feedback::FirstWrong)
            return;
        m_feedback = Feedback::None;
    }
    m_pilesDealt = 0;
    m_proof.restart();
    turnTo(Activity::Proving);
}

int PatternController::dealPile()
{
    const int period = patternOf(m_rules).period;
    const int nearest = lastChartedPile(m_rules) + 1 + 2 * period * m_pilesDealt++;
    const int pile = pileBeyondChart(m_rules, m_dice);
    // Whole periods are dropped, so a trap stays a trap and guessing gets no easier.
    return pile < nearest ? pile : nearest + (pile - nearest) % period;
}

void PatternController::tell(Feedback feedback)
{
    m_feedback = feedback;
    if (feedback == Feedback::Revealed) {
        m_columns = patternOf(m_rules).period;
        m_progress.noteReveal(labKey(m_rules));
    }
    emit positionReplaced();
    emit sceneChanged();
}

void PatternController::turnTo(Activity activity)
{
    m_game.stop();
    m_activity = activity;
    emit positionReplaced();
    emit sceneChanged();
}

} // namespace lastpick

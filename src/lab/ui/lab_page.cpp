#include "lab/ui/lab_page.h"

#include "lab/ui/chart_pdf.h"
#include "lab/ui/rules_sheet.h"
#include "learn/ui/round_view.h"
#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/theme.h"

namespace lastpick {
namespace {

/// The longest period of any take-set is 28.
constexpr Range chartColumns{2, 30};
/// With fewer columns, the chart is so tall that it needs the room of the takes' picture.
constexpr int columnsBelowTheTakes = 10;

} // namespace

LabPage::LabPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Page(parent), m_session(session), m_appearance(appearance), m_seed(seed),
      m_book(session.player().work()), m_progress(session.player().work()),
      m_chart(m_book, m_progress, *this), m_apprentice(session, m_book, seed, *this),
      m_takes(new Canvas(this)), m_chartView(new ChartView(this)), m_rack(new CupRack(this)),
      m_curve(new Canvas(this)), m_rounds(new RoundView(appearance, this))
{
    m_ui.setupUi(this);
    nameOptions();
    m_ui.labTabs->setCurrent(0);
    connect(m_ui.labTabs, &OptionBar::chosen, this, &LabPage::showTab);
    connect(m_ui.rules, &Button::clicked, this, &LabPage::askForRules);
    connect(m_ui.print, &Button::clicked, this, [this] {
        Printout printout = chartPrintout(m_chart.rules());
        if (!m_chart.allowsReveal())
            printout.key = nullptr;
        askToPrint(*this, m_session.settings(), printout);
    });
    setUpChart();
    setUpRounds();
    setUpApprentice();
    refresh();
}

LabPage::~LabPage()
{
    m_apprentice.stopTraining();
}

void LabPage::openChart(const Rules& rules)
{
    if (!hasOneChart(rules.kind)) {
        m_book.setChartRules(rules);
        m_apprentice.reopen();
    }
    const auto tab = std::ranges::find(m_games, rules.kind) - m_games.begin();
    m_ui.labTabs->setCurrent(static_cast<int>(tab));
    showTab();
    takeFocus();
}

GameView* LabPage::gameView() const
{
    return qobject_cast<GameView*>(m_ui.views->currentWidget());
}

void LabPage::takeFocus()
{
    if (!gameView())
        m_rounds->takeFocus();
    else if (gameView()->isEnabled())
        gameView()->takeFocus();
    else if (auto* sheet = findChild<Sheet*>())
        sheet->setFocus();
}

bool LabPage::event(QEvent* event)
{
    if (event->type() == QEvent::Hide)
        m_apprentice.stopTraining();
    if (event->type() == QEvent::Resize)
        m_ui.bar->setContentsMargins(theme().em(0.7), 0, theme().em(0.7), theme().em(0.3));
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(this);
        nameOptions();
        refresh();
    }
    return Page::event(event);
}

void LabPage::setUpChart()
{
    m_takes->setObjectName("takesPicture");
    m_takes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleRole(*m_takes, QAccessible::StaticText);
    m_ui.chartTab->setAppearance(m_appearance);
    m_ui.chartTab->setPanel(m_chartView);
    m_ui.chartTab->putAbovePanel(m_takes);
    m_ui.chartTab->setController(m_chart);
    connect(&m_chart, &GameController::sceneChanged, this, &LabPage::refresh);
    connect(m_chartView, &ChartView::cellChosen, &m_chart, &ChartController::select);
    connect(m_chartView, &ChartView::markChosen, &m_chart, &ChartController::mark);
    m_ui.columns->setRange(chartColumns);
    connect(m_ui.columns, &Stepper::edited, this, [this] {
        if (chartColumns.contains(m_ui.columns->value()))
            m_chart.setColumns(m_ui.columns->value());
        else
            m_ui.chartTab->say(
                tr("A chart has %1 to %2 columns.").arg(chartColumns.least).arg(chartColumns.most));
    });
}

void LabPage::setUpRounds()
{
    m_ui.views->addWidget(m_rounds);
    m_rounds->setBackText([] { return tr("Chart"); });
    connect(&m_chart, &ChartController::gameWanted, this,
            [this](const Position& start) { playRounds(Lesson::singleGame(start), nullptr); });
    connect(&m_chart, &ChartController::proofWanted, this,
            [this] { playRounds(proofOf(m_chart.rules()), &m_progress); });
    for (const auto leaveRounds : {&RoundView::backWanted, &RoundView::nextWanted}) {
        connect(m_rounds, leaveRounds, this, [this] {
            m_ui.views->setCurrentWidget(m_ui.chartTab);
            refresh();
            takeFocus();
        });
    }
}

void LabPage::setUpApprentice()
{
    m_curve->setObjectName("learningCurve");
    setAccessibleRole(*m_curve, QAccessible::Chart);
    auto* panel = new QWidget(this);
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins({});
    row->addWidget(m_rack, 1);
    row->addWidget(m_curve);
    m_ui.apprenticeTab->setAppearance(m_appearance);
    m_ui.apprenticeTab->setPanel(panel);
    m_ui.apprenticeTab->setController(m_apprentice);
    connect(&m_apprentice, &GameController::sceneChanged, this, &LabPage::refresh);
    connect(m_ui.trainer, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_apprentice.setTrainer(levels.at(static_cast<std::size_t>(index)));
    });
    m_ui.trainer->setCurrentIndex(rankOf(Level::Perfect));
}

void LabPage::nameOptions()
{
    QStringList tabs;
    for (const GameKind game : m_games)
        tabs << wordsOf(game).chartTab();
    m_ui.labTabs->setOptions(tabs << ApprenticeText::name());
    m_ui.columns->setName(m_ui.columnsCaption->text());
    for (const Level level : levels) {
        if (m_ui.trainer->count() < std::ssize(levels))
            m_ui.trainer->addItem({});
        m_ui.trainer->setItemText(rankOf(level), RulesText::levelName(level));
    }
}

bool LabPage::showsApprentice() const
{
    return m_ui.labTabs->current() == std::ssize(m_games);
}

void LabPage::showTab()
{
    m_apprentice.stopTraining();
    m_ui.views->setCurrentWidget(showsApprentice() ? m_ui.apprenticeTab : m_ui.chartTab);
    if (!showsApprentice()) {
        const GameKind kind = m_games.at(static_cast<std::size_t>(m_ui.labTabs->current()));
        m_chart.open(hasOneChart(kind) ? classicStart(kind).rules : m_book.chartRules());
    }
    refresh();
}

void LabPage::refresh()
{
    const bool isPlaying = m_apprentice.isPlaying();
    const bool showsPiles = !hasOneChart(m_chart.rules().kind);
    if (showsApprentice()) {
        m_rack->present(m_apprentice.cups(), m_appearance.motion());
        showLearningCurve(*m_curve, m_apprentice.experience());
        m_curve->setVisible(!isPlaying);
    } else {
        m_chartView->present(m_chart.chartScene());
        const int columns = m_chartView->scene().columns;
        const Rules rules = m_chart.rules();
        m_takes->present(std::bind_front(paintTakes, rules), {30, 4.2});
        m_takes->setAccessibleName(wordsOf(rules.kind).turnRule(rules));
        m_takes->setVisible(showsPiles && columns >= columnsBelowTheTakes);
        m_ui.columns->setValue(columns);
    }
    m_ui.chartChoices->setVisible(!showsApprentice() && m_chart.offersColumns());
    m_ui.trainerChoices->setVisible(showsApprentice());
    m_ui.rules->setVisible(showsApprentice() || showsPiles);
    m_ui.print->setVisible(!showsApprentice());
    // A game needs the room, and its rules cannot change under it.
    m_ui.bar->setVisible(gameView() != nullptr && !(showsApprentice() && isPlaying));
}

void LabPage::playRounds(const Lesson& lesson, Progress* progress)
{
    m_rounds->open(lesson, progress, ++m_seed);
    m_ui.views->setCurrentWidget(m_rounds);
    refresh();
    takeFocus();
}

void LabPage::askForRules()
{
    m_apprentice.stopTraining();
    const auto use = [this](const TrainingSetup& setup) {
        if (showsApprentice()) {
            m_book.setSetup(setup);
            m_apprentice.reopen();
        } else {
            openChart(setup.start.rules);
        }
    };
    const Sheet* sheet =
        showsApprentice()
            ? openRulesSheet(*this, m_book.setup(), RulesFor::Apprentice, use)
            : openRulesSheet(*this, firstSetupFor(m_chart.rules()), RulesFor::Chart, use);
    connect(sheet, &Sheet::closed, this, &LabPage::takeFocus);
}

} // namespace lastpick

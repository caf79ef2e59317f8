#include "lab/ui/lab_page.h"

#include "lab/ui/learning_curve.h"
#include "lab/ui/reveal_question.h"
#include "lab/ui/rules_sheet.h"
#include "lab/ui/takes_picture.h"
#include "print/ui/worksheet_dialog.h"
#include "text/rules_text.h"
#include "ui_lab_page.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

namespace lastpick {
namespace {

/// The longest period of any take-set is 28.
constexpr Range chartColumns{2, 30};
constexpr int columnsBelowTheTakes = 10;

} // namespace

LabPage::LabPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Page(parent), m_session(session), m_appearance(appearance),
      m_ui(std::make_unique<Ui::LabPage>()), m_dice(seed), m_book(session.player().folder()),
      m_pattern(session, m_book, seed), m_apprentice(session, m_book, seed),
      m_takes(new TakesPicture(this)), m_chart(new PileChart(this)), m_rack(new CupRack(this)),
      m_curve(new LearningCurve(this))
{
    m_ui->setupUi(this);
    nameOptions();
    m_ui->halves->setCurrent(0);
    connect(m_ui->halves, &OptionBar::chosen, this, &LabPage::showHalf);
    connect(m_ui->rules, &Button::clicked, this, &LabPage::askForRules);
    setUpPattern();
    setUpApprentice();
}

LabPage::~LabPage()
{
    m_apprentice.stopTraining();
}

void LabPage::openChart(const Rules& rules)
{
    m_ui->halves->setCurrent(static_cast<int>(Half::Pattern));
    m_book.setChartRules(rules);
    m_pattern.open(rules);
    takeFocus();
}

GameView* LabPage::gameView() const
{
    return half() == Half::Pattern ? m_ui->patternTable : m_ui->apprenticeTable;
}

void LabPage::takeFocus()
{
    if (gameView()->isEnabled())
        gameView()->takeFocus();
    else if (auto* sheet = findChild<RulesSheet*>())
        sheet->setFocus();
}

bool LabPage::event(QEvent* event)
{
    if (event->type() == QEvent::Hide)
        m_apprentice.stopTraining();
    if (event->type() == QEvent::Resize)
        m_ui->bar->setContentsMargins(theme().em(0.7), 0, theme().em(0.7), theme().em(0.3));
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        nameOptions();
        showChart();
        showCups();
    }
    return Page::event(event);
}

void LabPage::setUpPattern()
{
    m_ui->columns->setRange(chartColumns);
    m_ui->patternTable->setAppearance(m_appearance);
    m_ui->patternTable->setPanel(m_chart);
    m_ui->patternTable->putAbovePanel(m_takes);
    m_ui->patternTable->setController(m_pattern);
    connectPattern();
    showChart();
}

void LabPage::connectPattern()
{
    connect(&m_pattern, &PatternController::revealWanted, this,
            [this] { askBeforeRevealing(*this, [this] { m_pattern.reveal(); }); });
    connect(&m_pattern, &GameController::sceneChanged, this, &LabPage::showChart);
    connect(&m_pattern, &PatternController::clearWanted, this, &LabPage::askToClear);
    connect(m_chart, &PileChart::pileChosen, &m_pattern, &PatternController::choosePile);
    connect(m_ui->columns, &Stepper::edited, this, [this] {
        if (chartColumns.contains(m_ui->columns->value()))
            m_pattern.setColumns(m_ui->columns->value());
        else
            gameView()->say(
                tr("A chart has %1 to %2 columns.").arg(chartColumns.least).arg(chartColumns.most));
    });
    connect(m_ui->print, &Button::clicked, this, [this] {
        const WorksheetOrder order{
            .type = SheetType::Chart, .kind = m_pattern.rules().kind, .rules = m_pattern.rules()};
        openDialog(new WorksheetDialog(order, m_dice, m_session.settings(), this));
    });
}

void LabPage::setUpApprentice()
{
    auto* exhibit = new QWidget(this);
    auto* row = new QHBoxLayout(exhibit);
    row->setContentsMargins({});
    row->addWidget(m_rack, 1);
    row->addWidget(m_curve);
    m_ui->apprenticeTable->setAppearance(m_appearance);
    m_ui->apprenticeTable->setPanel(exhibit);
    m_ui->apprenticeTable->setController(m_apprentice);
    connect(&m_apprentice, &GameController::sceneChanged, this, &LabPage::showCups);
    connect(&m_apprentice, &ApprenticeController::resetWanted, this, &LabPage::askToReset);
    connect(m_ui->trainer, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_apprentice.setTrainer(levels.at(static_cast<std::size_t>(index)));
    });
    m_ui->trainer->setCurrentIndex(static_cast<int>(Level::Perfect));
    showCups();
}

void LabPage::nameOptions()
{
    m_ui->halves->setOptions({tr("Find the pattern"), tr("Teach the Apprentice")});
    m_ui->columns->setName(m_ui->columnsCaption->text());
    for (const Level level : levels) {
        if (m_ui->trainer->count() < std::ssize(levels))
            m_ui->trainer->addItem({});
        m_ui->trainer->setItemText(static_cast<int>(level), RulesText::levelName(level));
    }
}

LabPage::Half LabPage::half() const
{
    return static_cast<Half>(m_ui->halves->current());
}

void LabPage::showHalf()
{
    const bool isPattern = half() == Half::Pattern;
    if (isPattern)
        m_apprentice.stopTraining();
    m_ui->tables->setCurrentWidget(gameView());
    m_ui->chartChoices->setVisible(isPattern && m_pattern.showsAPattern());
    m_ui->print->setVisible(isPattern && m_pattern.showsAPattern());
    m_ui->trainerChoices->setVisible(!isPattern);
    // A game needs the room, and its rules cannot change under it.
    m_ui->bar->setVisible(gameView()->scene().middle == Middle::Panel);
}

void LabPage::showChart()
{
    const ChartScene scene = m_pattern.chart();
    m_chart->present(scene);
    const bool isMarking = m_pattern.activity() == PatternController::Activity::Marking;
    if (isMarking != (m_chart->focusPolicy() == Qt::StrongFocus)) {
        m_chart->setFocusPolicy(isMarking ? Qt::StrongFocus : Qt::NoFocus);
        takeFocus();
    }
    m_takes->present(scene.rules);
    // A game needs the room, and so does a tall chart whose traps are being lined up.
    m_takes->setVisible(m_ui->patternTable->scene().middle == Middle::Panel
                        && scene.columns >= columnsBelowTheTakes);
    m_ui->columns->setValue(scene.columns);
    showHalf();
}

void LabPage::showCups()
{
    m_rack->present(m_apprentice.cups(), m_appearance.motion());
    m_curve->present(m_apprentice.experience());
    m_curve->setVisible(m_apprentice.activity() != ApprenticeController::Activity::Playing);
    showHalf();
}

void LabPage::askForRules()
{
    m_apprentice.stopTraining();
    const bool isPattern = half() == Half::Pattern;
    auto* sheet = isPattern
                      ? new RulesSheet({{m_pattern.rules(), {1}}}, RulesSheet::Purpose::Chart, this)
                      : new RulesSheet(m_apprentice.drill(), RulesSheet::Purpose::Apprentice, this);
    connect(sheet, &Sheet::closed, this, &LabPage::takeFocus);
    connect(sheet, &RulesSheet::chosen, this, [this, isPattern](const Drill& drill) {
        if (isPattern) {
            openChart(drill.start.rules);
        } else {
            m_book.setDrill(drill);
            m_apprentice.open(drill);
        }
    });
}

void LabPage::askToClear()
{
    const Confirmation question{tr("Clear this chart?"),
                                tr("All your marks for these rules will go."), tr("Clear")};
    askToConfirm(*this, question, [this] {
        m_book.clearMarks(m_pattern.rules());
        m_pattern.open(m_pattern.rules());
    });
}

void LabPage::askToReset()
{
    const Confirmation question{tr("Start again with a new Apprentice?"),
                                tr("It will forget all that it has learned under these rules."),
                                tr("Reset")};
    askToConfirm(*this, question, [this] {
        m_book.forget(m_apprentice.drill().start.rules);
        m_apprentice.open(m_apprentice.drill());
    });
}

} // namespace lastpick

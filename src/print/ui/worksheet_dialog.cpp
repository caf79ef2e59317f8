#include "print/ui/worksheet_dialog.h"

#include "nim/game_spec.h"
#include "print/ui/worksheet_pdf.h"
#include "text/rules_text.h"
#include "ui_worksheet_dialog.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QScreen>

#include <limits>

namespace lastpick {
namespace {

// The menu of sheets begins with a mixed one, and goes on with the games.
constexpr int allGamesEntry = 0;
constexpr int firstGameEntry = 1;

/// The game that an entry of the menu of sheets stands for, if it stands for one alone.
std::optional<GameKind> gameAtEntry(int entry)
{
    if (entry < firstGameEntry)
        return std::nullopt;
    return gameKinds.at(static_cast<std::size_t>(entry - firstGameEntry));
}

/// Draws the first page of a PDF as large as fits a box, by the code that prints it.
void paintFirstPage(const PageDrawing& pages, const QPageLayout& layout, QPainter& painter,
                    const QRectF& box)
{
    const QRect page = layout.fullRectPixels(points(72));
    fitDesign(painter, page.size(), box.adjusted(1, 1, -1, -1));
    painter.translate(-page.center());
    painter.fillRect(page, Qt::white);
    painter.setPen(QPen(theme().line, 0));
    painter.drawRect(page);
    // The pages after the first are drawn into nothing.
    PageWriter writer(painter, layout, [&] { painter.setClipRect(QRect()); });
    if (pages)
        pages(writer);
}

} // namespace

WorksheetDialog::WorksheetDialog(const WorksheetOptions& options, Dice& dice, Settings& settings,
                                 QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WorksheetDialog>()),
      m_dice(static_cast<Seed>(dice.roll({1, std::numeric_limits<int>::max()}))),
      m_settings(settings)
{
    m_ui->setupUi(this);
    for (const GameKind kind : gameKinds)
        m_ui->sheet->addItem(RulesText::gameName(kind));
    setAccessibleRole(*m_ui->preview, QAccessible::Graphic);
    m_ui->remark->setLook(TextRole::Body, 2);
    m_ui->count->setName(m_ui->countLabel->text());
    m_ui->count->setRange(limits::worksheetPuzzles);
    m_ui->side->setOptions({tr("Sheet"), tr("Answer key")});
    showOptions(options);
    generate();
    // Left to itself, a dialog takes two thirds of the screen at most, at the preview's cost.
    resize(sizeHint().boundedTo(screen()->availableSize()));

    for (const QComboBox* menu : {m_ui->sheet, m_ui->difficulty, m_ui->rules, m_ui->ending})
        connect(menu, &QComboBox::currentIndexChanged, this, &WorksheetDialog::generate);
    connect(m_ui->takes, &TakeToggles::edited, this, &WorksheetDialog::generate);
    connect(m_ui->count, &Stepper::edited, this, &WorksheetDialog::generate);
    connect(m_ui->again, &QPushButton::clicked, this, &WorksheetDialog::generate);
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.set(choices::paper, index == 0 ? Paper::A4 : Paper::Letter);
        preview();
    });
    connect(m_ui->side, &OptionBar::chosen, this, &WorksheetDialog::preview);
    connect(m_ui->save, &QPushButton::clicked, this,
            [this] { askToSave(*this, m_settings, m_printout); });
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::showOptions(const WorksheetOptions& options)
{
    const Rules rules = options.rules.value_or(Rules{});
    const int game =
        options.kind ? firstGameEntry + static_cast<int>(*options.kind) : allGamesEntry;
    m_ui->sheet->setCurrentIndex(game);
    m_ui->rules->setCurrentIndex(options.rules ? 1 : 0);
    m_ui->takes->setTakes(specOf(rules.kind).takes == Takes::Chosen ? rules.takes : Rules{}.takes);
    m_ui->ending->setCurrentIndex(static_cast<int>(rules.lastPiece));
    m_ui->difficulty->setCurrentIndex(static_cast<int>(options.difficulty));
    m_ui->count->setValue(options.count);
    m_ui->paper->setCurrentIndex(actualPaper(m_settings.get(choices::paper)) == Paper::A4 ? 0 : 1);
    m_ui->side->setCurrent(0);
}

Expected<WorksheetOptions> WorksheetDialog::options() const
{
    WorksheetOptions options{.kind = gameAtEntry(m_ui->sheet->currentIndex()),
                             .difficulty =
                                 static_cast<Difficulty>(m_ui->difficulty->currentIndex()),
                             .count = m_ui->count->value()};
    if (m_ui->ending->isEnabled()) {
        options.rules = Rules{.takes = m_ui->takes->takes(),
                              .lastPiece = static_cast<LastPiece>(m_ui->ending->currentIndex())};
    }
    if (const std::optional<Failure> fault = m_ui->takes->fault())
        return *fault;
    if (!limits::worksheetPuzzles.contains(options.count)) {
        return Failure{[] {
            return tr("A sheet has %1 to %2 puzzles.")
                .arg(limits::worksheetPuzzles.least)
                .arg(limits::worksheetPuzzles.most);
        }};
    }
    return options;
}

void WorksheetDialog::enableFields()
{
    const std::optional<GameKind> kind = gameAtEntry(m_ui->sheet->currentIndex());
    const bool hasChosenRules = m_ui->rules->currentIndex() > 0;
    m_ui->ending->setEnabled(hasChosenRules);
    m_ui->takes->setEnabled(hasChosenRules && (!kind || specOf(*kind).takes == Takes::Chosen));
}

void WorksheetDialog::generate()
{
    enableFields();
    const Expected<WorksheetOptions> wanted = options();
    m_printout = wanted ? worksheetPrintout(randomWorksheet(*wanted, m_dice)) : Printout{};
    m_ui->save->setEnabled(static_cast<bool>(wanted));
    m_ui->remark->setText(wanted ? QString() : wanted.failure().message());
    if (!wanted)
        announce(*this, m_ui->remark->text());
    preview();
}

void WorksheetDialog::preview()
{
    const PageDrawing pages = m_ui->side->current() == 0 ? m_printout.pages : m_printout.key;
    const QPageLayout layout = paperLayout(m_settings.get(choices::paper));
    m_ui->preview->present(std::bind_front(paintFirstPage, pages, layout), {19, 24});
}

} // namespace lastpick

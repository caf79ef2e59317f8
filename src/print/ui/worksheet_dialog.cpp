#include "print/ui/worksheet_dialog.h"

#include "nim/game_spec.h"
#include "print/ui/worksheet_pdf.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QScreen>

#include <limits>

namespace lastpick {
namespace {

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

WorksheetDialog::WorksheetDialog(Dice& dice, Settings& settings, QWidget* parent)
    : QDialog(parent), m_dice(static_cast<Seed>(dice.roll({1, std::numeric_limits<int>::max()}))),
      m_settings(settings)
{
    m_ui.setupUi(this);
    setAccessibleRole(*m_ui.preview, QAccessible::Graphic);
    m_ui.remark->setLook(TextRole::Body, 2);
    setUpFields();
    generate();
    // Left to itself, a dialog takes two thirds of the screen at most, at the preview's cost.
    resize(sizeHint().boundedTo(screen()->availableSize()));

    for (const QComboBox* menu : {m_ui.sheet, m_ui.difficulty, m_ui.rules, m_ui.ending})
        connect(menu, &QComboBox::currentIndexChanged, this, &WorksheetDialog::generate);
    connect(m_ui.takes, &TakeToggles::edited, this, &WorksheetDialog::generate);
    connect(m_ui.count, &Stepper::edited, this, &WorksheetDialog::generate);
    connect(m_ui.again, &QPushButton::clicked, this, &WorksheetDialog::generate);
    connect(m_ui.paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.set(choices::paper, index == 0 ? Paper::A4 : Paper::Letter);
        preview();
    });
    connect(m_ui.side, &OptionBar::chosen, this, &WorksheetDialog::preview);
    connect(m_ui.save, &QPushButton::clicked, this,
            [this] { askToSave(*this, m_settings, m_printout); });
    connect(m_ui.close, &QPushButton::clicked, this, &QDialog::reject);
}

void WorksheetDialog::setUpFields()
{
    for (const GameKind kind : gameKinds)
        m_ui.sheet->addItem(RulesText::gameName(kind));
    m_ui.takes->setTakes(Rules{}.takes);
    m_ui.difficulty->setCurrentIndex(static_cast<int>(WorksheetOptions{}.difficulty));
    m_ui.count->setName(m_ui.countLabel->text());
    m_ui.count->setRange(limits::worksheetPuzzles);
    m_ui.count->setValue(WorksheetOptions{}.count);
    m_ui.paper->setCurrentIndex(actualPaper(m_settings.get(choices::paper)) == Paper::A4 ? 0 : 1);
    m_ui.side->setOptions({tr("Sheet"), tr("Answer key")});
    m_ui.side->setCurrent(0);
}

std::optional<GameKind> WorksheetDialog::game() const
{
    // The menu begins with a mixed sheet, and goes on with the games.
    const auto entry = static_cast<std::size_t>(m_ui.sheet->currentIndex());
    return entry == 0 ? std::nullopt : std::optional(gameKinds.at(entry - 1));
}

Expected<WorksheetOptions> WorksheetDialog::options() const
{
    WorksheetOptions options{.kind = game(),
                             .difficulty = static_cast<Difficulty>(m_ui.difficulty->currentIndex()),
                             .count = m_ui.count->value()};
    if (m_ui.ending->isEnabled()) {
        options.rules = Rules{.takes = m_ui.takes->takes(),
                              .lastPiece = static_cast<LastPiece>(m_ui.ending->currentIndex())};
    }
    if (const std::optional<Failure> fault = m_ui.takes->fault())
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
    const std::optional<GameKind> kind = game();
    const bool hasChosenRules = m_ui.rules->currentIndex() > 0;
    m_ui.ending->setEnabled(hasChosenRules);
    m_ui.takes->setEnabled(hasChosenRules && (!kind || specOf(*kind).takes == Takes::Chosen));
}

void WorksheetDialog::generate()
{
    enableFields();
    const Expected<WorksheetOptions> wanted = options();
    m_printout = wanted ? worksheetPrintout(randomWorksheet(*wanted, m_dice)) : Printout{};
    m_ui.save->setEnabled(static_cast<bool>(wanted));
    m_ui.remark->setText(wanted.problem());
    if (!wanted)
        announce(*this, m_ui.remark->text());
    preview();
}

void WorksheetDialog::preview()
{
    const PageDrawing pages = m_ui.side->current() == 0 ? m_printout.pages : m_printout.key;
    const QPageLayout layout = paperLayout(m_settings.get(choices::paper));
    m_ui.preview->present(std::bind_front(paintFirstPage, pages, layout), {19, 24});
}

} // namespace lastpick

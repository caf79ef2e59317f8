#include "print/ui/worksheet_dialog.h"

#include "nim/game_spec.h"
#include "print/ui/pdf.h"
#include "print/ui/worksheet_pdf.h"
#include "text/rules_text.h"
#include "ui_worksheet_dialog.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"
#include "widgets/prompts.h"

#include <QFileInfo>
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

} // namespace

PagePreview::PagePreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::present(Printable pages, const QPageLayout& layout)
{
    m_pages = std::move(pages);
    m_layout = layout;
    update();
}

QSize PagePreview::sizeHint() const
{
    return {theme().em(19), theme().em(24)};
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    const QRect page = m_layout.fullRectPixels(points(72));
    QPainter painter(this);
    fitDesign(painter, page.size(), rect().adjusted(1, 1, -1, -1));
    painter.translate(-page.center());
    painter.fillRect(page, Qt::white);
    painter.setPen(QPen(theme().line, 0));
    painter.drawRect(page);
    // The pages after the first are drawn into nothing.
    PageWriter writer(painter, m_layout, [&] { painter.setClipRect(QRect()); });
    if (m_pages)
        m_pages(writer);
}

WorksheetDialog::WorksheetDialog(const WorksheetOrder& order, Dice& dice, Settings& settings,
                                 QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WorksheetDialog>()),
      m_dice(static_cast<Seed>(dice.roll({1, std::numeric_limits<int>::max()}))),
      m_settings(settings)
{
    m_ui->setupUi(this);
    for (const GameKind kind : gameKinds)
        m_ui->sheet->addItem(RulesText::gameName(kind));
    m_ui->remark->setLook(TextRole::Body, 2);
    m_ui->count->setName(m_ui->countLabel->text());
    m_ui->count->setRange(limits::worksheetPuzzles);
    m_ui->side->setOptions({tr("Sheet"), tr("Answer key")});
    fillIn(order);
    deal();
    // Left to itself, a dialog takes two thirds of the screen at most, at the preview's cost.
    resize(sizeHint().boundedTo(screen()->availableSize()));

    for (const QComboBox* menu : {m_ui->sheet, m_ui->difficulty, m_ui->rules, m_ui->ending})
        connect(menu, &QComboBox::currentIndexChanged, this, &WorksheetDialog::deal);
    connect(m_ui->takes, &TakeToggles::edited, this, &WorksheetDialog::deal);
    connect(m_ui->count, &Stepper::edited, this, &WorksheetDialog::deal);
    connect(m_ui->again, &QPushButton::clicked, this, &WorksheetDialog::deal);
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this, &WorksheetDialog::preview);
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this,
            [this] { m_settings.set(choices::paper, paper()); });
    connect(m_ui->side, &OptionBar::chosen, this, &WorksheetDialog::preview);
    connect(m_ui->save, &QPushButton::clicked, this, &WorksheetDialog::save);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::fillIn(const WorksheetOrder& order)
{
    const Rules rules = order.rules.value_or(Rules{});
    const int game = order.kind ? firstGameEntry + static_cast<int>(*order.kind) : allGamesEntry;
    m_ui->sheet->setCurrentIndex(game);
    m_ui->rules->setCurrentIndex(order.rules ? 1 : 0);
    m_ui->takes->setTakes(specOf(rules.kind).takes == Takes::Chosen ? rules.takes : Rules{}.takes);
    m_ui->ending->setCurrentIndex(static_cast<int>(rules.lastPiece));
    m_ui->difficulty->setCurrentIndex(static_cast<int>(order.difficulty));
    m_ui->count->setValue(order.count);
    m_ui->paper->setCurrentIndex(actualPaper(m_settings.get(choices::paper)) == Paper::A4 ? 0 : 1);
    m_ui->side->setCurrent(0);
}

Expected<WorksheetOrder> WorksheetDialog::order() const
{
    WorksheetOrder order{.kind = gameAtEntry(m_ui->sheet->currentIndex()),
                         .difficulty = static_cast<Difficulty>(m_ui->difficulty->currentIndex()),
                         .count = m_ui->count->value()};
    if (m_ui->ending->isEnabled()) {
        order.rules = Rules{.takes = m_ui->takes->takes(),
                            .lastPiece = static_cast<LastPiece>(m_ui->ending->currentIndex())};
    }
    if (const std::optional<Failure> fault = m_ui->takes->fault())
        return *fault;
    if (!limits::worksheetPuzzles.contains(order.count)) {
        return Failure{[] {
            return tr("A sheet has %1 to %2 puzzles.")
                .arg(limits::worksheetPuzzles.least)
                .arg(limits::worksheetPuzzles.most);
        }};
    }
    return order;
}

Paper WorksheetDialog::paper() const
{
    return m_ui->paper->currentIndex() == 0 ? Paper::A4 : Paper::Letter;
}

void WorksheetDialog::enableFields()
{
    const std::optional<GameKind> kind = gameAtEntry(m_ui->sheet->currentIndex());
    const bool hasChosenRules = m_ui->rules->currentIndex() > 0;
    m_ui->ending->setEnabled(hasChosenRules);
    m_ui->takes->setEnabled(hasChosenRules && (!kind || specOf(*kind).takes == Takes::Chosen));
}

void WorksheetDialog::deal()
{
    enableFields();
    const Expected<WorksheetOrder> wanted = order();
    m_sheet = wanted ? std::optional(randomWorksheet(*wanted, m_dice)) : std::nullopt;
    m_ui->save->setEnabled(m_sheet.has_value());
    tell(wanted ? QString() : wanted.failure().message());
    preview();
}

void WorksheetDialog::preview()
{
    const auto draw = [this](PageWriter& writer) {
        if (m_sheet && m_ui->side->current() == 0)
            PuzzlePages(*m_sheet, writer).drawQuestions();
        else if (m_sheet)
            PuzzlePages(*m_sheet, writer).drawKey();
    };
    m_ui->preview->present(draw, paperLayout(paper()));
}

void WorksheetDialog::save()
{
    if (!m_sheet)
        return;
    const QString name = tr("worksheet", "a file's name") + u'-' + QString::number(m_sheet->number);
    askForFileToSave(*this, m_settings,
                     {tr("Save the worksheet"), tr("PDF files"), QStringLiteral("pdf")}, name,
                     [this, sheet = *m_sheet](const QString& path) {
                         //: Ends the name of a worksheet's answer key, as in
                         //: "worksheet-1234-key.pdf".
                         saveWithoutDialog(*this, keyPathFor(path, tr("key")),
                                           [this, sheet, path](const QString& keyPath) {
                                               write(sheet, path, keyPath);
                                           });
                     });
}

void WorksheetDialog::write(const Worksheet& sheet, const QString& path, const QString& keyPath)
{
    const std::optional<Failure> failure = saveWorksheet(sheet, paper(), path, keyPath);
    tell(failure ? failure->message() : QString());
    if (failure)
        return;
    PdfNotice::showSaved(
        *this, {path, keyPath},
        {tr("The answers are in a file of their own, %1.").arg(QFileInfo(keyPath).fileName())});
}

void WorksheetDialog::tell(const QString& remark)
{
    m_ui->remark->setText(remark);
    if (!remark.isEmpty())
        announce(*this, remark);
}

} // namespace lastpick

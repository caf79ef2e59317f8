#include "play/ui/start_panel.h"

#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/position_code.h"
#include "ui_start_panel.h"

namespace lastpick {

StartPanel::StartPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StartPanel>())
{
    m_ui->setupUi(this);
    m_sizes = {m_ui->size1, m_ui->size2, m_ui->size3, m_ui->size4, m_ui->size5, m_ui->size6};
    for (Label* heading : findChildren<Label*>())
        heading->setLook(TextRole::Strong);
    for (const Stepper* stepper : findChildren<Stepper*>())
        connect(stepper, &Stepper::edited, this, &StartPanel::followFields);
    connect(m_ui->takes, &TakeToggles::edited, this, &StartPanel::followFields);
    connect(m_ui->ending, &OptionBar::chosen, this, &StartPanel::followFields);
    connect(m_ui->code, &QLineEdit::textEdited, this, &StartPanel::followCode);
    connect(m_ui->surprise, &Button::clicked, this, &StartPanel::surpriseWanted);
    m_ui->surprise->setQuickClicks(QuickClicks::Two);
}

StartPanel::~StartPanel() = default;

void StartPanel::present(const Position& start)
{
    m_ui->retranslateUi(this);
    showFields(start);
    followFields();
}

void StartPanel::showFields(const Position& start)
{
    const GameSpec& spec = specOf(start.rules.kind);
    const GameWords& words = wordsOf(start.rules.kind);
    m_shown = start;
    m_ui->sizesHeading->setText(words.sizes());
    for (int row = 0; row < std::ssize(m_sizes); ++row) {
        m_sizes[row]->setRange({1, spec.rowSize.most});
        m_sizes[row]->setValue(row < start.rowCount() ? start.piecesIn(row) : 1);
        m_sizes[row]->setName(words.rowSize(Move{row, 1}));
    }
    m_ui->rowCount->setRange(spec.rowCount);
    m_ui->rowCount->setValue(start.rowCount());
    m_ui->rowCount->setName(words.rows());
    m_ui->rowCount->setVisible(spec.rowCount.least < spec.rowCount.most);
    m_ui->takes->setTakes(start.rules.takes);
    m_ui->takes->setVisible(spec.takes == Takes::Chosen);
    m_ui->turnHeading->setText(spec.takes == Takes::Chosen ? tr("You may take") : words.rows());
    //: What the last move does to the player who makes it.
    m_ui->ending->setOptions({tr("Wins"), tr("Loses")});
    m_ui->ending->setCurrent(static_cast<int>(start.rules.lastPiece));
    showRows(start.rowCount());
}

void StartPanel::showRows(int count)
{
    // A row that is one piece's place has no size to choose.
    const bool haveSizes = specOf(m_shown.rules.kind).rowSize.most > 1;
    for (int row = 0; row < std::ssize(m_sizes); ++row)
        m_sizes[row]->setVisible(haveSizes && row < count);
}

Expected<Position> StartPanel::readFields() const
{
    Position start = m_shown;
    const GameSpec& spec = specOf(start.rules.kind);
    if (!spec.rowCount.contains(m_ui->rowCount->value()))
        return Failure{[&spec, kind = start.rules.kind] {
            return wordsOf(kind).wrongRowCount(spec.rowCount);
        }};
    start.rows.resize(m_ui->rowCount->value(), 1);
    for (int row = 0; row < std::ssize(m_sizes); ++row) {
        if (!m_sizes[row]->isHidden())
            start.rows.at(row) = m_sizes[row]->value();
    }
    if (std::ranges::min(start.rows) < 0)
        return Failure{[] { return tr("Type a whole number in each box."); }};
    if (spec.takes == Takes::Chosen)
        start.rules.takes = m_ui->takes->takes();
    if (const std::optional<Failure> fault = m_ui->takes->fault())
        return *fault;
    start.rules.lastPiece = static_cast<LastPiece>(m_ui->ending->current());
    return PositionCode::read(PositionCode::write(start));
}

void StartPanel::followFields()
{
    if (specOf(m_shown.rules.kind).rowCount.contains(m_ui->rowCount->value()))
        showRows(m_ui->rowCount->value());
    m_start = readFields();
    if (m_start)
        m_shown = *m_start;
    m_ui->code->setText(m_start ? PositionCode::write(*m_start) : QString());
    m_ui->code->setCursorPosition(0);
    emit edited();
}

void StartPanel::followCode()
{
    m_start = PositionCode::read(m_ui->code->text());
    if (m_start)
        showFields(*m_start);
    emit edited();
}

} // namespace lastpick

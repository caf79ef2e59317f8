#include "learn/ui/trap_strip.h"

#include "learn/round_text.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QMouseEvent>

namespace lastpick {
namespace {

constexpr Range numberLineLength{8, 28};

} // namespace

TrapStrip::TrapStrip(QWidget* parent) : QAbstractSlider(parent)
{
    setObjectName("trapStrip");
    setOrientation(Qt::Horizontal);
    setMouseTracking(true);
    connect(this, &QAbstractSlider::valueChanged, this, &TrapStrip::targetChanged);
}

void TrapStrip::present(const LessonRun& run, const Move& hand)
{
    const Position left = run.position().after(hand);
    const bool isPile = !specOf(left.rules.kind).hasRows();
    const bool isAsking = run.stage() == Stage::Guessing;
    m_strength = run.aidStrength();
    m_cellUnits = isPile ? 3.3 : 6;
    m_cells = isPile ? numberLine(run, left) : std::vector<Cell>();
    for (const Position& trap : run.traps()) {
        if (!isPile && m_strength > 0)
            m_cells.push_back({trapName(trap), true, trapName(trap) == trapName(left)});
    }
    const Range guesses = isAsking ? run.guesses().value_or(Range{}) : Range{};
    m_isHovered = m_isHovered && isAsking;
    setRange(guesses.least, guesses.most);
    setFocusPolicy(isAsking ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(isAsking ? RoundText::headline(run) : QString());
    update();
}

std::optional<QPointF> TrapStrip::target() const
{
    const auto cell =
        std::ranges::find_if(m_cells, [this](const Cell& each) { return isPointedAt(each); });
    if (cell == m_cells.end())
        return std::nullopt;
    return QPointF(boxOf(cell - m_cells.begin()).center().x(), 0) + pos();
}

void TrapStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        const Cell& cell = m_cells[index];
        const QRectF box = boxOf(index);
        painter.setOpacity(1);
        paintRounded(painter, box, look.radius() / 2, cell.isLit ? look.gold : look.feltShade,
                     cell.pile ? look.gold : QColor(Qt::transparent));
        if (cell.isRinged || isPointedAt(cell))
            paintRing(painter, box, look.radius() / 2, look.feltText);
        paintText(painter, box.adjusted(2, 0, -2, 0), cell.text,
                  {TextRole::Title, cell.isLit ? look.onGold : look.feltText});
        const QRectF above(box.left(), 0, box.width(), box.top() - look.em(0.15));
        painter.setOpacity(cell.isTrap ? m_strength : 1);
        if (cell.isTrap || isPointedAt(cell))
            paintCage(painter, above, look.gold);
        else if (cell.pile)
            paintText(painter, above, QStringLiteral("?"),
                      {TextRole::Title, look.gold, Qt::AlignHCenter | Qt::AlignBottom});
    }
}

void TrapStrip::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<int> pile = pileAt(event->position());
    m_isHovered = pile.has_value();
    setValue(pile.value_or(value()));
    setCursor(pile ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit targetChanged();
}

void TrapStrip::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> pile = pileAt(event->position()))
        emit pileClicked(*pile);
}

std::vector<TrapStrip::Cell> TrapStrip::numberLine(const LessonRun& run, const Position& left)
{
    const bool isAsking = run.stage() == Stage::Guessing;
    const std::optional<Range> guesses = run.guesses();
    const int start = guesses ? guesses->most : run.round().game.start().piecesLeft();
    // Of a very long line, only the part round the pile is shown.
    const int last = std::min(std::max(start, numberLineLength.least),
                              std::max(numberLineLength.most, run.position().piecesLeft() + 9));
    const std::vector<Position> traps = run.traps();
    std::vector<Cell> cells;
    for (int size = std::max(1, last - numberLineLength.most + 1); size <= last; ++size) {
        const Position pile{left.rules, {size}};
        const bool isAsked = isAsking && guesses && guesses->contains(size);
        cells.push_back({QString::number(size), isAmong(pile, traps), !isAsking && pile == left,
                         isAsked && run.isLit() && !isWinning(pile),
                         isAsked ? std::optional(size) : std::nullopt});
    }
    return cells;
}

QRectF TrapStrip::boxOf(std::size_t cell) const
{
    const auto count = static_cast<qreal>(m_cells.size());
    const qreal step = std::min(m_cellUnits * theme().unit, width() / count);
    const qreal left = width() / 2.0 + (static_cast<qreal>(cell) - count / 2) * step;
    return {left + theme().em(0.1), height() / 2.0, step - theme().em(0.2), height() / 2.0};
}

std::optional<int> TrapStrip::pileAt(QPointF point) const
{
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        if (const QRectF box = boxOf(index); box.left() <= point.x() && point.x() <= box.right())
            return m_cells[index].pile;
    }
    return std::nullopt;
}

bool TrapStrip::isPointedAt(const Cell& cell) const
{
    return cell.pile == value() && (m_isHovered || showsFocus(*this));
}

} // namespace lastpick

#include "lab/ui/apprentice_view.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QPainterPath>

namespace lastpick {
namespace {

// One cup is designed at this size, with room above for a token and below for its label.
constexpr QSizeF cupDesign(100, 172);
constexpr qreal cupRim = -42;
constexpr qreal cupFloor = 38;
constexpr QPointF aboveCup(0, -65);

/// Writes in a size that belongs to the design, and so grows and shrinks with the cup.
void writeOnCup(QPainter& painter, const QRectF& box, const QString& text, qreal size,
                const QColor& colour)
{
    QFont font = theme().font(TextRole::Strong);
    font.setPixelSize(qRound(size));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, text);
}

/// Draws a token in its take's colour.
void paintToken(QPainter& painter, QPointF centre, qreal radius, int take, const QPen& edge)
{
    painter.setPen(edge);
    painter.setBrush(Theme::playerColour(take - 1).lighter(150));
    painter.drawEllipse(centre, radius, radius);
    const QPointF corner(radius, radius);
    writeOnCup(painter, {centre - corner, centre + corner}, QString::number(take), 1.3 * radius,
               theme().onGold);
}

/// Draws the line of some results so that it fills a box, over the level at which it began.
void paintCurve(QPainter& painter, const QRectF& box, const std::vector<Outcome>& results)
{
    QPolygonF steps({QPointF()});
    for (const Outcome outcome : results)
        steps << steps.last() + QPointF(1, outcome == Outcome::Won ? -1 : 1);
    // The first few games must not look like a whole story.
    const QRectF span = steps.boundingRect().united({0, -3, 12, 6});
    QTransform toBox;
    toBox.translate(box.left(), box.top())
        .scale(box.width() / span.width(), box.height() / span.height())
        .translate(0, -span.top());

    const PainterState state(painter);
    const qreal stroke = theme().stroke();
    painter.setPen({theme().feltSoftText, stroke, Qt::DotLine});
    painter.drawLine(toBox.map(QLineF(0, 0, span.width(), 0)));
    for (qsizetype game = 1; game < steps.size(); ++game) {
        const QLineF step(steps[game - 1], steps[game]);
        painter.setPen({step.dy() < 0 ? theme().win : theme().trap, 2.4 * stroke, Qt::SolidLine,
                        Qt::RoundCap});
        painter.drawLine(toBox.map(step));
    }
}

/// Draws a card with the line of some results between their totals and a caption.
void paintCurveCard(const QString& totals, const std::vector<Outcome>& results, QPainter& painter,
                    const QRectF& card)
{
    const Theme& look = theme();
    paintRounded(painter, card, look.radius(), look.feltShade);
    const qreal line = look.em(1.7);
    const QRectF inside = card.adjusted(line / 2, line / 3, -line / 2, -line / 3);
    const QSizeF caption(inside.width(), line);
    paintText(painter, {inside.topLeft(), caption}, totals, {TextRole::Strong, look.feltText});
    paintText(painter, {inside.bottomLeft() - QPointF(0, line), caption},
              CupRack::tr("Up for a win, down for a loss"), {TextRole::Small, look.feltSoftText});
    paintCurve(painter, inside.adjusted(0, 1.3 * line, 0, -1.3 * line), results);
}

} // namespace

CupRack::CupRack(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Chart);
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(900);
    m_flight.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void CupRack::present(const CupScene& scene, Motion motion)
{
    const std::optional<Token> thrown = scene.game.thrownAway();
    if (thrown != m_scene.game.thrownAway()) {
        m_flight.stop();
        if (thrown && motion == Motion::On)
            m_flight.start();
    }
    m_scene = scene;
    QStringList sentences;
    for (const auto& [pile, tokens] : scene.cups) {
        //: %2 is a list of tokens, such as "1 and 3".
        const QString holds =
            tr("Cup %1 holds %2.").arg(pile).arg(RulesText::list(numerals(tokens)));
        sentences << (tokens.empty() ? tr("Cup %1 is empty.").arg(pile) : holds);
    }
    setAccessibleName(tr("The Apprentice's cups"));
    setAccessibleDescription(paragraph(sentences));
    update();
}

void CupRack::paintEvent(QPaintEvent* /*event*/)
{
    const int count = static_cast<int>(m_scene.cups.size());
    int columns = 1;
    QSizeF cell(0, 0);
    for (int across = 1; across <= count; ++across) {
        const int rows = (count - 1) / across + 1;
        const QSize room(std::min(width() / across, theme().em(9)), height() / rows);
        if (const QSizeF fitted = cupDesign.scaled(room, Qt::KeepAspectRatio);
            fitted.width() > cell.width()) {
            columns = across;
            cell = fitted;
        }
    }
    const int rows = (count - 1) / columns + 1;
    cell.setWidth(std::min(1.25 * cell.width(), 1.0 * width() / columns));
    const QPointF origin((width() - columns * cell.width()) / 2,
                         (height() - rows * cell.height()) / 2);
    QPainter painter(this);
    for (int index = 0; const auto& [pile, tokens] : m_scene.cups) {
        const auto [row, column] = std::div(index++, columns);
        const PainterState state(painter);
        fitDesign(painter, cupDesign,
                  {origin + QPointF(column * cell.width(), row * cell.height()), cell});
        paintCup(painter, pile);
    }
}

void CupRack::paintCup(QPainter& painter, int pile) const
{
    const TrainingGame& game = m_scene.game;
    const bool isLatest =
        game.emptyCup == pile || (!game.drawn.empty() && game.drawn.back().pile == pile);
    const bool isEmpty = m_scene.cups.at(pile).empty();
    painter.setPen({isLatest ? theme().gold : theme().feltSoftText, isLatest ? 4.0 : 2.0,
                    Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(isEmpty ? theme().feltShade : theme().feltLight);
    painter.drawPolygon(QPolygonF({{-45, cupRim}, {45, cupRim}, {37, cupFloor}, {-37, cupFloor}}));
    //: Written in an empty cup. Keep each word very short.
    const QString words = isEmpty ? tr("I give up") : QString();
    writeOnCup(painter, {-38, cupRim, 76, cupFloor - cupRim}, words, 17, theme().feltText);
    paintTokens(painter, pile);
    paintLabel(painter, pile);
    if (const std::optional<Token> thrown = game.thrownAway(); thrown && thrown->pile == pile)
        paintThrow(painter, thrown->take);
}

void CupRack::paintLabel(QPainter& painter, int pile) const
{
    QRectF box(-50, cupFloor + 4, 100, 44);
    if (std::ranges::count(m_scene.traps, pile) > 0) {
        paintCage(painter, box.adjusted(50, 0, -12, 0), theme().gold);
        box.setRight(10);
    }
    writeOnCup(painter, box, QString::number(pile), 28, theme().feltText);
}

void CupRack::paintTokens(QPainter& painter, int pile) const
{
    const auto wasDrawn = [&](int take) {
        return std::ranges::count(m_scene.game.drawn, Token{pile, take}) > 0;
    };
    std::vector<int> takes = m_scene.cups.at(pile);
    const auto drawn = std::ranges::find_if(takes, wasDrawn);
    if (!m_scene.game.outcome && drawn != takes.end()) {
        paintToken(painter, aboveCup, 18, *drawn, {theme().gold, 4});
        takes.erase(drawn);
    }
    const int count = static_cast<int>(takes.size());
    const int perRow = m_scene.cups.at(pile).size() > 4 ? 3 : 2;
    const qreal step = 72.0 / perRow;
    for (int index = 0; const int take : takes) {
        const auto [row, column] = std::div(index++, perRow);
        const int inRow = std::min(perRow, count - row * perRow);
        const QPointF centre((column - (inRow - 1) / 2.0) * step,
                             cupFloor - 3 - (row + 0.5) * step);
        paintToken(painter, centre, step / 2 - 1, take,
                   wasDrawn(take) ? QPen(theme().gold, 4) : Qt::NoPen);
    }
}

void CupRack::paintThrow(QPainter& painter, int take) const
{
    QPainterPath arc({-8, -22});
    arc.quadTo({-12, aboveCup.y()}, {30, aboveCup.y()});
    painter.strokePath(arc, {theme().feltSoftText, 2, Qt::DashLine});
    const bool isFlying = m_flight.state() == QAbstractAnimation::Running;
    paintToken(painter, arc.pointAtPercent(isFlying ? m_flight.currentValue().toReal() : 1), 18,
               take, Qt::NoPen);
    if (!isFlying)
        paintMark(painter, Mark::Cross, {-42, aboveCup.y() - 17, 34, 34}, theme().trap);
}

void showLearningCurve(Canvas& canvas, const Experience& experience)
{
    const QString totals =
        CupRack::tr("Apprentice: %1 lost, %2 won").arg(experience.lost).arg(experience.won);
    int wins = 0;
    for (const Outcome outcome : experience.recent)
        wins = outcome == Outcome::Won ? wins + 1 : 0;
    canvas.setAccessibleName(totals);
    canvas.setAccessibleDescription(CupRack::tr("Latest wins in a row: %1").arg(wins));
    canvas.present(std::bind_front(paintCurveCard, totals, experience.recent), {14, 8});
}

} // namespace lastpick

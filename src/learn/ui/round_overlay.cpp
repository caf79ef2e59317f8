#include "learn/ui/round_overlay.h"

#include "learn/round_text.h"
#include "learn/ui/learn_art.h"
#include "nim/game_spec.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <QPainterPath>

#include <numbers>

namespace lastpick {
namespace {

constexpr int stepMilliseconds = 950;
/// The pieces have landed by this share of a step's time, and the cage then drops.
constexpr qreal landing = 0.55;

/// A square of some size about a point.
QRectF squareAt(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// Rises from 0 to 1 and falls back, as a share goes from 0 to 1.
qreal arch(qreal share)
{
    return std::sin(std::numbers::pi * share);
}

} // namespace

RoundLayout::RoundLayout(QSize size)
{
    const Theme& look = theme();
    const int width = size.width();
    headline = {look.em(10), look.em(0.6), width - look.em(20), look.em(3)};
    line = {look.em(1), headline.bottom(), width - look.em(2), look.em(2)};
    stars = {0, line.bottom(), width, look.em(3)};
    buttons = {look.em(1), size.height() - look.em(4.8), width - look.em(2), look.em(4.2)};
    strip = {look.em(1), buttons.top() - look.em(5.8), width - look.em(2), look.em(5.2)};
    const int height = strip.top() - stars.bottom();
    const int cage = std::min(width * 17 / 100, height * 4 / 5);
    player = {look.em(1.2), stars.bottom() + (height - cage * 5 / 4) / 3, cage, cage * 5 / 4};
    robot = player.translated(width - look.em(2.4) - cage, 0);
    board = QRect(QPoint(player.right(), stars.bottom()), QPoint(robot.left(), strip.top()))
                .adjusted(look.em(0.6), look.em(0.3), -look.em(0.6), 0);
}

RoundOverlay::RoundOverlay(Board& board, const TrapStrip& strip)
    : QWidget(board.parentWidget()), m_board(board), m_strip(strip)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&strip, &TrapStrip::targetChanged, this, qOverload<>(&QWidget::update));
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(stepMilliseconds);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] {
        for (const Flight& flight : m_flights) {
            if (flight.piece && phase(0, landing) == 1)
                flight.piece->clearMask();
        }
        update(0, 0, width(), RoundLayout(size()).strip.top());
    });
}

void RoundOverlay::present(const LessonRun& run, Animal animal, std::vector<Flight> flights,
                           Motion motion)
{
    // Whatever still moves jumps to its end.
    m_animation.setCurrentTime(stepMilliseconds);
    m_animation.stop();
    m_flights.clear();
    m_run = &run;
    m_animal = animal;
    m_before = std::exchange(
        m_now, {run.stage() == Stage::Passed ? std::nullopt : run.caged(), run.stars()});
    update();
    if (motion == Motion::Off)
        return;
    m_flights = std::move(flights);
    // A mask outside the button hides it, and unlike hide() leaves it the keyboard.
    for (const Flight& flight : m_flights) {
        if (flight.isReturning)
            flight.piece->setMask(QRect(-1, -1, 1, 1));
    }
    m_animation.start();
}

void RoundOverlay::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_run)
        return;
    const RoundLayout places(size());
    QPainter painter(this);
    if (m_board.isVisible()) {
        const PainterState state(painter);
        painter.translate(m_board.pos());
        paintPointers(painter, m_board);
        painter.setOpacity(m_run->aidStrength());
        paintAid(painter, m_board, m_run->lesson().aid);
    }
    for (const auto& [side, place] :
         {std::pair(Side::One, places.player), std::pair(Side::Two, places.robot)}) {
        paintFigure(painter, side, place);
        paintCageOf(painter, side, place);
    }
    paintBubble(painter, places.robot);
    paintHand(painter, places.player);
    paintMiddle(painter, places.board);
    paintStars(painter, places.stars);
    paintFlights(painter, places);
}

qreal RoundOverlay::phase(qreal begin, qreal end, QEasingCurve::Type curve) const
{
    const qreal now = m_animation.currentValue().toReal();
    return QEasingCurve(curve).valueForProgress(
        std::clamp((now - begin) / (end - begin), 0.0, 1.0));
}

Mood RoundOverlay::moodOf(Side side) const
{
    const Stage stage = m_run->stage();
    if (stage == Stage::Won || stage == Stage::Passed)
        return side == Side::One ? Mood::Won : Mood::Lost;
    if (stage == Stage::Lost || m_now.caged == Side::One)
        return side == Side::One ? Mood::Lost : Mood::Won;
    if (stage == Stage::RobotsTurn && side == Side::Two)
        return Mood::Thinking;
    return m_now.caged == Side::Two ? Mood::Won : Mood::Calm;
}

void RoundOverlay::paintFigure(QPainter& painter, Side side, const QRect& place) const
{
    const Mood mood = moodOf(side);
    const int size = place.width() * 84 / 100;
    const auto draw = [&](QPainter& into, const QRectF& box) {
        if (side == Side::One)
            paintAnimal(m_animal, mood, into, box);
        else
            paintAvatar(into, {RobotFace::Perfect, mood}, box);
    };
    const QString name = QStringLiteral("figure %1 %2 %3")
                             .arg(static_cast<int>(side))
                             .arg(static_cast<int>(m_animal))
                             .arg(static_cast<int>(mood));
    QPointF corner(place.center().x() - size / 2.0, place.bottom() - 1.1 * size);
    if (std::ranges::count(m_flights, side, &Flight::taker) > 0)
        corner.rx() += (side == Side::One ? 0.2 : -0.2) * size * arch(phase(0, landing));
    if (mood == Mood::Won)
        corner.ry() -= 0.14 * size * arch(phase(landing, 1));
    painter.drawPixmap(corner, cachedPicture(name, {size, size}, *this, draw));
}

void RoundOverlay::paintCageOf(QPainter& painter, Side side, const QRect& place) const
{
    const bool was = m_before.caged == side;
    const bool is = m_now.caged == side;
    if (!was && !is)
        return;
    const qreal start = m_flights.empty() ? 0 : 0.8 * landing;
    const qreal down = is ? phase(start, start + 0.55, QEasingCurve::OutBounce)
                          : 1 - phase(0, 0.3, QEasingCurve::InQuad);
    const qreal lift = was && is ? 0 : 1 - down;
    const auto draw = [](QPainter& into, const QRectF& box) { paintCage(into, box, theme().gold); };
    painter.drawPixmap(QPointF(place.left(), place.top() - lift * (place.bottom() + 1)),
                       cachedPicture(QStringLiteral("cage"), place.size(), *this, draw));
}

void RoundOverlay::paintBubble(QPainter& painter, const QRect& robot) const
{
    const Theme& look = theme();
    const QString words = RoundText::robotSays(*m_run);
    if (words.isEmpty())
        return;
    const PainterState state(painter);
    const QRectF bubble(robot.left(), robot.top() - look.em(3.3), robot.width(), look.em(2.7));
    painter.setOpacity(phase(landing, 0.8));
    paintPill(painter, bubble, look.feltText);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({{-0.5, 0}, {0, 0.5}, {0.5, 0}}));
    painter.fillPath(QTransform::fromTranslate(bubble.center().x(), bubble.bottom() - 1)
                         .scale(look.unit, look.unit)
                         .map(tail),
                     look.feltText);
    paintText(painter, bubble.adjusted(look.em(0.6), 0, -look.em(0.6), 0), words,
              {TextRole::Title, look.onGold});
}

void RoundOverlay::paintHand(QPainter& painter, const QRect& player) const
{
    const Rules rules = m_run->position().rules;
    const Move hand = m_board.hand();
    const int places =
        specOf(rules.kind).takes == Takes::Chosen ? rules.takes.most() : hand.count();
    if (places == 0 || (m_run->stage() != Stage::Choosing && m_run->stage() != Stage::PlayersTurn))
        return;
    const QSize cell(std::min(theme().em(2.2), (player.width() - theme().em(1)) / places),
                     theme().em(3.6));
    QRect tray(0, player.bottom() + theme().em(0.2), places * cell.width() + theme().em(1),
               cell.height());
    tray.moveLeft(player.center().x() - tray.width() / 2);
    paintRounded(painter, tray, theme().radius(), theme().feltShade);
    for (int index = 0; index < places; ++index) {
        const int row = index < hand.from(hand.row()) || hand.count() == 0
                            ? hand.row()
                            : hand.takes().back().row;
        const PieceForm form = index < hand.count() ? PieceForm::Whole : PieceForm::Gone;
        painter.drawPixmap(tray.left() + theme().em(0.5) + index * cell.width(), tray.top(),
                           pictureOfPiece({rules.kind, row, 1}, form, cell, *this));
    }
}

void RoundOverlay::paintStars(QPainter& painter, const QRect& row) const
{
    const int goal = m_run->lesson().stars();
    const qreal side = 0.9 * row.height();
    const qreal change = phase(landing, 1);
    for (int star = 0; star < goal; ++star) {
        const QPointF centre(row.center().x() + (star - (goal - 1) / 2.0) * side * 1.1,
                             row.center().y());
        const bool was = star < m_before.stars;
        const bool is = star < m_now.stars;
        paintMark(painter, Mark::Star, squareAt(centre, side), QColor(255, 255, 255, 60));
        if (is)
            paintMark(painter, Mark::Star,
                      squareAt(centre, was ? side : side * (change + 1.3 * arch(change))),
                      theme().gold);
        else if (was)
            paintMark(painter, Mark::Star,
                      squareAt(centre + QPointF(0, 4 * side * change * change),
                               side * (1 - change * change)),
                      theme().gold);
    }
}

void RoundOverlay::paintMiddle(QPainter& painter, const QRect& room) const
{
    const PainterState state(painter);
    const Stage stage = m_run->stage();
    const qreal side = std::min(room.height(), room.width() / 2);
    if (stage == Stage::Guessing) {
        paintCage(painter, squareAt(room.center(), 0.55 * side), theme().gold);
        QPainterPath way(room.center() + QPointF(0, 0.3 * side));
        if (const std::optional<QPointF> target = m_strip.target())
            way.quadTo({target->x(), way.currentPosition().y()}, *target);
        painter.strokePath(
            way, QPen(theme().feltSoftText, 2 * theme().stroke(), Qt::DotLine, Qt::RoundCap));
    } else if (stage == Stage::Passed) {
        const qreal grown = side * phase(0.3, 0.9, QEasingCurve::OutBack);
        paintEmblem(painter, {.emblem = Emblem::Cup}, squareAt(room.center(), 0.9 * grown));
        if (m_run->lesson().type == Lesson::Type::Guided)
            paintSticker(painter, m_run->lesson(),
                         squareAt(room.center() + QPointF(0.5, 0.26) * side, 0.42 * grown));
    } else if (stage == Stage::Won && m_run->isForAStar() && m_run->position().isEmpty()) {
        paintMark(painter, Mark::Star,
                  squareAt(room.center(), 0.7 * side * phase(0.3, 0.9, QEasingCurve::OutBack)),
                  theme().gold);
    }
}

void RoundOverlay::paintFlights(QPainter& painter, const RoundLayout& places) const
{
    const qreal flown = phase(0, landing, QEasingCurve::InOutQuad);
    for (const Flight& flight : m_flights) {
        const qreal share = flight.isReturning ? 1 - flown : flown;
        const QPointF home = QRectF(flight.place).center();
        const QPointF way =
            (flight.taker == Side::One ? places.player : places.robot).center() - home;
        const PainterState state(painter);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(home + way * share - QPointF(0, theme().em(3) * arch(share)));
        painter.rotate((flight.taker == Side::One ? -70 : 70) * share);
        painter.scale(1 - 0.7 * share, 1 - 0.7 * share);
        if (flown < 1)
            painter.drawPixmap(flight.place.topLeft() - home, flight.picture);
    }
}

} // namespace lastpick

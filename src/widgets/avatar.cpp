// The robots and the people's discs, drawn about the origin in a square of 100.

#include "widgets/avatar.h"

#include "widgets/painting.h"

#include <QPainterPath>
#include <QTextBoundaryFinder>

namespace lastpick {
namespace {

constexpr QRgb visorColour = 0x1a2033;
constexpr int halfTurn = 180 * 16;

/// The colour of a robot's case.
QColor caseColourOf(RobotFace character)
{
    switch (character) {
    case RobotFace::Random: return 0xf7994a;
    case RobotFace::Casual: return 0x5cc98f;
    case RobotFace::Sharp: return 0x5aa5f5;
    case RobotFace::Perfect: return 0xb08cf5;
    case RobotFace::Apprentice: break;
    }
    return 0xecb84e;
}

/// Draws what a robot wears on top: a crown, a bent aerial, or a straight one.
void paintHeadgear(QPainter& painter, RobotFace character)
{
    painter.setBrush(theme().gold);
    if (character == RobotFace::Perfect) {
        painter.drawPolygon(QPolygonF(
            {{-19, -22}, {-23, -45}, {-10, -34}, {0, -49}, {10, -34}, {23, -45}, {19, -22}}));
        return;
    }
    QPainterPath aerial({0, -22});
    if (character == RobotFace::Random)
        aerial.cubicTo({-16, -34}, {16, -30}, {9, -42});
    else
        aerial.lineTo(0, -42);
    painter.strokePath(aerial, QPen(caseColourOf(character).darker(120), 3.5));
    painter.drawEllipse(aerial.currentPosition(), 5.5, 5.5);
}

/// Draws a robot's ears, case and visor.
void paintCase(QPainter& painter, const QColor& colour)
{
    painter.setBrush(colour.darker(122));
    painter.drawRoundedRect(QRectF(-47, -2, 94, 24), 7, 7);
    QLinearGradient shine(0, -25, 0, 45);
    shine.setStops({{0, colour.lighter(112)}, {1, colour.darker(108)}});
    painter.setBrush(shine);
    painter.drawRoundedRect(QRectF(-39, -25, 78, 70), 22, 22);
    painter.setBrush(QColor(visorColour));
    painter.drawRoundedRect(QRectF(-30, -14, 60, 48), 15, 15);
}

/// Draws an open eye that looks somewhere.
void paintEye(QPainter& painter, QPointF centre, qreal radius, QPointF glance)
{
    const PainterState state(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(QColor(visorColour));
    painter.drawEllipse(centre + glance * radius * 0.42, radius * 0.45, radius * 0.45);
}

/// Draws one golden rim of Perfect's glasses.
void paintSpectacle(QPainter& painter, QPointF centre)
{
    const PainterState state(painter);
    painter.setPen(QPen(theme().gold, 2.4));
    painter.drawEllipse(centre, 11.8, 11.8);
}

/// Draws the eye on the left (-1) or the right (1), by which the characters differ most.
void paintEyeOf(QPainter& painter, RobotFace character, Mood mood, qreal side)
{
    const QPointF centre(13 * side, 4);
    const bool smiles = mood == Mood::Won || (mood == Mood::Calm && character == RobotFace::Casual);
    if (smiles)
        painter.drawArc(QRectF(centre.x() - 6, 1, 12, 12), 0, halfTurn);
    else if (mood == Mood::Lost)
        painter.drawPolyline(
            QPolygonF({centre + QPointF(4 * side, -4), centre - QPointF(4 * side, 0),
                       centre + QPointF(4 * side, 4)}));
    else if (mood == Mood::Thinking)
        paintEye(painter, centre, 6.5, {0.7, -0.8});
    else if (character == RobotFace::Random)
        paintEye(painter, centre, 6.5 - 2 * side, {side * 0.7, side * 0.7});
    else
        paintEye(painter, centre, character == RobotFace::Apprentice ? 7 : 5.5, {0, 0.3});

    if (character == RobotFace::Sharp)
        painter.drawLine(QLineF(6 * side, -4, 21 * side, -8));
    if (character == RobotFace::Perfect)
        paintSpectacle(painter, centre);
}

/// Draws a grin, a pout, a row of dots for thought, or a small smile.
void paintMouth(QPainter& painter, Mood mood)
{
    switch (mood) {
    case Mood::Calm:
        painter.drawArc(QRectF(-9, 15, 18, 11), -halfTurn / 9, -halfTurn * 7 / 9);
        break;
    case Mood::Thinking: painter.drawPoints(QPolygonF({{-7, 24}, {0, 24}, {7, 24}})); break;
    case Mood::Lost: painter.drawArc(QRectF(-8, 22, 16, 11), halfTurn / 9, halfTurn * 7 / 9); break;
    case Mood::Won:
        painter.setBrush(Qt::white);
        painter.drawChord(QRectF(-9, 10, 18, 18), 0, -halfTurn);
        break;
    }
}

/// Draws a whole robot. A beaten one hangs its head a little.
void paintRobot(QPainter& painter, RobotFace character, Mood mood)
{
    painter.rotate(mood == Mood::Lost ? -7 : 0);
    paintHeadgear(painter, character);
    paintCase(painter, caseColourOf(character));
    painter.setPen(QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    paintEyeOf(painter, character, mood, -1);
    paintEyeOf(painter, character, mood, 1);
    paintMouth(painter, mood);
}

/// What a reader would call a name's first letter, even if that is several code points.
QString initialOf(const QString& name)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    return name.left(letters.toNextBoundary()).toUpper();
}

/// Draws a person's disc.
void paintPerson(QPainter& painter, const Avatar& person)
{
    painter.setBrush(Theme::playerColour(person.colour));
    painter.drawEllipse(QPointF(), 44, 44);
    painter.setBrush(Qt::white);
    if (person.name.isEmpty()) {
        painter.drawEllipse(QPointF(0, -12), 12.5, 12.5);
        painter.drawChord(QRectF(-22, 5, 44, 40), 0, halfTurn);
        return;
    }
    QFont font = theme().font(TextRole::Strong);
    font.setPixelSize(46);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(-44, -44, 88, 88), Qt::AlignCenter, initialOf(person.name));
}

} // namespace

RobotFace faceOf(Level level)
{
    switch (level) {
    case Level::Random: return RobotFace::Random;
    case Level::Casual: return RobotFace::Casual;
    case Level::Sharp: return RobotFace::Sharp;
    case Level::Perfect: break;
    }
    return RobotFace::Perfect;
}

void paintAvatar(QPainter& painter, const Avatar& avatar, const QRectF& box)
{
    const PainterState state(painter);
    fitDesign(painter, {100, 100}, box);
    painter.setPen(Qt::NoPen);
    if (avatar.robot)
        paintRobot(painter, *avatar.robot, avatar.mood);
    else
        paintPerson(painter, avatar);
}

} // namespace lastpick

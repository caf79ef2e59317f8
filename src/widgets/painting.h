#pragma once

// The few shapes that everything is drawn with. None of them changes the painter's state.

#include "widgets/theme.h"

#include <QColor>
#include <QPainter>
#include <QRectF>

#include <functional>

namespace lastpick {

/// Saves a painter's state, turns on smooth edges, and restores the state when it goes.
class PainterState {
    Q_DISABLE_COPY_MOVE(PainterState)

public:
    /// The painter must outlive it.
    explicit PainterState(QPainter& painter);
    /// Undoes whatever was set meanwhile.
    ~PainterState() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

/// How some text is written.
struct TextLook {
    TextRole role = TextRole::Body;
    QColor colour;
    int flags = Qt::AlignCenter; ///< As for QPainter::drawText(). Qt::TextWordWrap allows lines.
};

/// A role's font, made smaller if the text would not fit the room in it.
[[nodiscard]] QFont fittedFont(const QString& text, QSizeF room, const TextLook& look);
/// Writes plain text, as small as it takes for all of it to fit the box.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const TextLook& look);
/// How much larger a count is than a headline, whose font it shares: each size slows the start.
constexpr qreal countZoom = 2.6;
/// Writes a large number, as small as it takes to fit the box.
void paintCount(QPainter& painter, const QRectF& box, const QString& number, const QColor& colour);
/// Fills a box with round corners. Its edge lies inside the box.
void paintRounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& face,
                  const QColor& edge = Qt::transparent);
/// Whether the pointer is over a card that can be pressed.
enum class Hover { Off, On };
/// Draws the paper that every card has, leaving room for a focus mark, and returns its box.
QRectF paintCard(QPainter& painter, const QRectF& box, Hover hover = Hover::Off);
/// Draws the ring and the tick that single one card out from the others.
void paintAsChosen(QPainter& painter, const QRectF& card);
/// Fills a box whose ends are half circles.
void paintPill(QPainter& painter, const QRectF& box, const QColor& face,
               const QColor& edge = Qt::transparent);
/// Draws a line just inside a box with round corners, as wide as so many ordinary lines.
void paintRing(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour,
               qreal strokes = 2);
/// Draws the ring that shows where the keyboard is.
void paintFocusMark(QPainter& painter, const QRectF& box, qreal radius, const QPalette& palette);
/// The part of a control that leaves room for its focus mark.
[[nodiscard]] QRectF insideFocusMark(const QRectF& box);
/// Whether the person has pressed a key since their last click.
[[nodiscard]] bool isKeyboardInUse();
/// Whether a widget has the focus and should show it.
[[nodiscard]] bool showsFocus(const QWidget& widget);
/// Covers a box with a game's cloth.
void paintFelt(QPainter& painter, const QRect& box, const Felt& dye, qreal radius = 0);

/// Makes a design of that size, with its origin in the middle, fill the box without stretching.
void fitDesign(QPainter& painter, QSizeF design, const QRectF& box);

/// Draws something into a box.
using Drawing = std::function<void(QPainter&, const QRectF&)>;
/// A drawing as a picture that is sharp on the widget's screen. It is cached, so that a frame in
/// motion only copies it; the name must tell it from every other.
[[nodiscard]] QPixmap cachedPicture(const QString& name, QSize size, const QWidget& widget,
                                    const Drawing& draw);

/// Small signs that differ in shape, so that none relies on its colour.
enum class Mark { None, Tick, Cross, Exclamation, Dot, Cage, Star, Play, Plus, Down };

/// Draws a mark in the largest square that fits the middle of the box.
void paintMark(QPainter& painter, Mark mark, const QRectF& box, const QColor& colour);
/// The point at an angle, in whole turns clockwise from the top, and a distance from the origin.
[[nodiscard]] QPointF polar(qreal turns, qreal radius);

/// Draws the cage, which is the one sign for a trap. It is 4 wide to 5 high, as large as fits the
/// box, and what it holds shows through its bars.
void paintCage(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace lastpick

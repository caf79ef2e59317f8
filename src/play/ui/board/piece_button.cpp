#include "play/ui/board/piece_button.h"

#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace lastpick {
namespace {

/// Draws the focus as four corners. A whole frame would look like one of the secret's groups.
void paintFocusCorners(QPainter& painter, const QRectF& box)
{
    const qreal arm = std::clamp(std::min(box.width(), box.height()) / 5, 4.0, theme().radius());
    painter.setPen(
        QPen(theme().feltText, 2 * theme().stroke(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPointF& corner :
         {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF across(corner.x() < box.center().x() ? arm : -arm, 0);
        const QPointF down(0, corner.y() < box.center().y() ? arm : -arm);
        painter.drawPolyline(QPolygonF({corner + across, corner, corner + down}));
    }
}

} // namespace

PieceButton::PieceButton(PieceLook look, QWidget* board) : QAbstractButton(board), m_look(look)
{
    // One drag can cross many pieces, so the board takes the mouse for all of them.
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PieceButton::setState(State state, bool isOn)
{
    if (m_states.testFlag(state) == isOn)
        return;
    m_states.setFlag(state, isOn);
    update();
    if (state == State::Taken) {
        QAccessible::State changed;
        changed.checked = true;
        QAccessibleStateChangeEvent event(this, changed);
        QAccessible::updateAccessibility(&event);
    }
}

void PieceButton::nameAs(int index, int count)
{
    QString name = wordsOf(m_look.kind).piece(-1, numerals({index + 1, count, m_look.row + 1}));
    if (isTaken()) {
        //: For screen readers. %1 is a piece's name, such as "Stick 4 of 21".
        name = tr("%1, in your hand").arg(name);
    } else if (isMarked()) {
        //: For screen readers. %1 is a piece's name, such as "Stick 4 of 21".
        name = tr("%1, marked").arg(name);
    }
    if (name != accessibleName())
        setAccessibleName(name);
}

void PieceButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isHovered = m_states.testFlag(State::Hovered);
    const QRectF box = markBox();
    const qreal radius = std::min(box.width() / 3, theme().radius());
    if (isMarked() || isHovered)
        paintRounded(painter, box, radius, theme().feltLight);
    if (isMarked())
        paintRing(painter, box, radius, theme().gold);
    if (isTaken())
        painter.drawPixmap(0, 0, picture(PieceForm::InHand));
    else
        painter.drawPixmap(0, isHovered ? -height() / 30 : 0, picture());
    if (showsFocus(*this))
        paintFocusCorners(painter, box.adjusted(1, 1, -1, -1));
}

void PieceButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore();
}

QRectF PieceButton::markBox() const
{
    // A match is far thinner than the space in which it can be hit.
    const QSizeF drawn = artOf(m_look.kind).design.scaled(size(), Qt::KeepAspectRatio);
    const qreal spare = std::max(0.0, width() - 1.7 * drawn.width());
    return QRectF(rect()).adjusted(1 + spare / 2, 1, -1 - spare / 2, -1);
}

} // namespace lastpick

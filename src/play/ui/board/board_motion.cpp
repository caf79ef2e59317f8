#include "play/ui/board/board_motion.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lastpick {
namespace {

constexpr int glideMilliseconds = 220;
constexpr int moveMilliseconds = 620;
constexpr qreal shareBeforeClosingUp = 0.6;
constexpr qreal leavingDistance = 0.6; // in heights of the piece

} // namespace

BoardMotion::BoardMotion(QWidget& board) : m_board(board)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &board,
                     [this](const QVariant& value) {
                         if (m_animation.state() == QAbstractAnimation::Running)
                             advanceTo(value.toReal());
                     });
    QObject::connect(&m_animation, &QVariantAnimation::finished, &board, [this] { finish(); });
}

void BoardMotion::addLeaver(const PieceButton& piece, Departure departure)
{
    const bool fallsOver = artOf(piece.look().kind).fallsOver;
    m_leavers.push_back({piece.picture(), piece.geometry(), departure, fallsOver});
    const int travel = qCeil(piece.height() * leavingDistance) + 1;
    m_changingArea +=
        piece.geometry().adjusted(-1, -travel, fallsOver ? piece.height() : 1, travel);
}

void BoardMotion::addGlide(PieceButton& piece, const QRect& target)
{
    if (piece.geometry() == target)
        return;
    // A new piece has no place to come from. An old one takes its new size where it stands.
    QRect from = target;
    if (!piece.isHidden())
        from.moveCenter(piece.geometry().center());
    piece.setGeometry(from);
    m_glides.push_back({&piece, from.topLeft(), target.topLeft()});
}

void BoardMotion::start()
{
    if (m_changingArea.isEmpty() && m_glides.empty())
        return;
    m_animation.setDuration(showsAMove() ? moveMilliseconds : glideMilliseconds);
    m_animation.start();
    advanceTo(m_animation.currentValue().toReal());
}

void BoardMotion::finish()
{
    m_animation.stop();
    advanceTo(1);
    m_leavers.clear();
    m_glides.clear();
    m_changingArea = {};
}

qreal BoardMotion::settled() const
{
    const qreal wait = showsAMove() ? shareBeforeClosingUp : 0;
    const qreal share = std::clamp((m_progress - wait) / (1 - wait), 0.0, 1.0);
    return QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(share);
}

void BoardMotion::paintLeavers(QPainter& painter) const
{
    // A piece rises slowly and fades late, so that there is time to see which one it was.
    painter.setOpacity(1 - m_progress * m_progress * m_progress);
    for (const Leaver& leaver : m_leavers) {
        const qreal direction = leaver.departure == Departure::ToHand ? 1 : -1;
        const QPointF foot(leaver.box.width() / 2.0, leaver.box.height());
        const PainterState state(painter);
        painter.translate(leaver.box.topLeft() + foot);
        if (leaver.fallsOver)
            painter.rotate(90 * std::min(1.0, 2 * m_progress * m_progress));
        else
            painter.translate(0, direction * m_progress * leaver.box.height() * leavingDistance);
        painter.drawPixmap(-foot, leaver.picture);
    }
}

bool BoardMotion::showsAMove() const
{
    return !m_leavers.empty() && m_leavers.front().departure == Departure::Away;
}

void BoardMotion::advanceTo(qreal progress)
{
    m_progress = progress;
    const qreal share = settled();
    for (const Glide& glide : m_glides) {
        if (glide.piece)
            glide.piece->move(glide.from + (glide.to - glide.from) * share);
    }
    m_board.update(m_changingArea);
}

} // namespace lastpick

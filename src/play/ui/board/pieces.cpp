#include "play/ui/board/pieces.h"

#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <functional>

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

using PieceRow = std::vector<PieceButton*>;

/// How many pieces a row has.
int sizeOf(const PieceRow& row)
{
    return static_cast<int>(row.size());
}

/// Takes a piece out of a row that has one: a taken piece if there is one, or else the last.
PieceButton* removeOne(PieceRow& row)
{
    auto leaving = std::ranges::find_if(row, &PieceButton::isTaken);
    if (leaving == row.end())
        --leaving;
    PieceButton* piece = *leaving;
    row.erase(leaving);
    return piece;
}

constexpr int glideMilliseconds = 220;
constexpr int moveMilliseconds = 620;
constexpr qreal shareBeforeClosingUp = 0.6;
constexpr qreal leavingDistance = 0.6; // in heights of the piece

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

void PieceButton::setIndex(int index, QString name)
{
    m_index = index;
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

std::vector<PieceButton*> PieceRows::all() const
{
    std::vector<PieceButton*> pieces;
    for (const PieceRow& row : m_rows)
        pieces.insert(pieces.end(), row.begin(), row.end());
    return pieces;
}

PieceButton* PieceRows::at(Place place) const
{
    const bool exists = place.row >= 0 && place.row < std::ssize(m_rows) && place.index >= 0
                        && place.index < sizeOf(m_rows[place.row]);
    return exists ? m_rows[place.row][place.index] : nullptr;
}

PieceButton* PieceRows::nearest(Place place) const
{
    for (int distance = 0; distance < std::ssize(m_rows) + place.row; ++distance) {
        for (const int row : {place.row + distance, place.row - distance}) {
            if (at({row, 0}) != nullptr)
                return at({row, std::min(place.index, sizeOf(m_rows[row]) - 1)});
        }
    }
    return nullptr;
}

Move PieceRows::hand() const
{
    Move move;
    for (const PieceButton* piece : all()) {
        if (piece->isTaken())
            move = move.with(piece->look().row);
    }
    return move;
}

std::vector<PieceButton*> PieceRows::match(const Position& position, const Maker& make)
{
    std::vector<PieceButton*> removed;
    if (position.rules.kind != m_kind || position.rows.size() != m_rows.size()) {
        removed = all();
        m_rows.assign(position.rows.size(), {});
        m_kind = position.rules.kind;
    }
    for (int row = 0; row < position.rowCount(); ++row) {
        PieceRow& pieces = m_rows[row];
        while (sizeOf(pieces) > position.piecesIn(row))
            removed.push_back(removeOne(pieces));
        for (int index = sizeOf(pieces); index < position.piecesIn(row); ++index)
            pieces.push_back(make(PieceLook::at(m_kind, row, index)));
    }
    return removed;
}

void PieceRows::emptyHand() const
{
    for (PieceButton* piece : all())
        piece->setState(PieceButton::State::Taken, false);
}

void PieceRows::setTakenApart()
{
    for (PieceRow& row : m_rows)
        std::ranges::stable_partition(row, std::not_fn(&PieceButton::isTaken));
}

void PieceRows::mark(const Move& move) const
{
    const Move held = hand();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const int missing = move.from(row) - held.from(row);
        int notTaken = sizeOf(m_rows[row]) - held.from(row);
        for (PieceButton* piece : m_rows[row])
            piece->setState(PieceButton::State::Marked, !piece->isTaken() && notTaken-- <= missing);
    }
}

void PieceRows::renumber()
{
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        // Translated once for a row, which may have a hundred pieces.
        const int count = sizeOf(m_rows[row]);
        const QString name =
            wordsOf(m_kind).piece(-1, QStringList{"%1"} + numerals({count, row + 1}));
        for (int index = 0; index < count; ++index)
            m_rows[row][index]->setIndex(index,
                                         QString(name).replace("%1", QString::number(index + 1)));
    }
}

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

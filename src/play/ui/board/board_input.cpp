#include "play/ui/board/board_input.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace lastpick {
namespace {

constexpr int dragStepPixels = 4;

} // namespace

BoardInput::BoardInput(Board& board) : QObject(&board), m_board(board)
{
    board.installEventFilter(this);
}

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return navigate(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Leave)
        hover(std::nullopt);
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr)
        return false;

    const QPoint point = mouse->position().toPoint();
    if (!mouse->buttons().testFlag(Qt::LeftButton)) {
        m_drag.reset();
        m_board.release();
    } else if (mouse->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        // Not the second half of a double click, which would put the piece straight back.
        press(point);
    } else {
        dragTo(point);
    }
    hover(mouse->type() == QEvent::MouseMove ? std::optional(point) : std::nullopt);
    return true;
}

void BoardInput::press(QPoint point)
{
    const PieceButton* piece = m_board.pieceAt(point);
    m_drag = Drag{point, m_board.scene().position, piece != nullptr && piece->isTaken(), nullptr};
    m_board.holdStill();
    touch(point);
}

void BoardInput::dragTo(QPoint point)
{
    if (!m_drag)
        return;
    const QPoint from = std::exchange(m_drag->lastPoint, point);
    const int steps = 1 + (point - from).manhattanLength() / dragStepPixels;
    for (int step = 1; step <= steps; ++step)
        touch(from + (point - from) * step / steps);
}

void BoardInput::touch(QPoint point)
{
    PieceButton* piece = m_board.pieceAt(point);
    if (!m_drag || m_drag->position != m_board.scene().position || piece == nullptr
        || piece == m_drag->lastPiece)
        return;
    m_drag->lastPiece = piece;
    if (piece->isTaken() == m_drag->putsBack)
        m_board.toggle(*piece);
}

void BoardInput::hover(std::optional<QPoint> point)
{
    const PieceButton* under = point ? m_board.pieceAt(*point) : nullptr;
    const bool isPickable = under != nullptr && m_board.whyNot(*under).isEmpty();
    for (PieceButton* piece : m_board.pieces().all())
        piece->setState(PieceButton::State::Hovered, isPickable && piece == under);
    m_board.setCursor(isPickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool BoardInput::navigate(const QKeyEvent& event)
{
    const std::vector<PieceButton*> line = cursorLine();
    const auto here = std::ranges::find(line, m_board.pieces().at(m_board.cursorPlace()));
    if (here == line.end())
        return false;
    PieceButton* target = nullptr;
    switch (event.key()) {
    case Qt::Key_Left: target = here == line.begin() ? nullptr : here[-1]; break;
    case Qt::Key_Right: target = here + 1 == line.end() ? nullptr : here[1]; break;
    case Qt::Key_Up: target = pieceOnNextLine(-1); break;
    case Qt::Key_Down: target = pieceOnNextLine(1); break;
    case Qt::Key_Home: target = line.front(); break;
    case Qt::Key_End: target = line.back(); break;
    default: return false;
    }
    if (target != nullptr)
        m_board.setCursorPiece(*target);
    return true;
}

std::vector<PieceButton*> BoardInput::cursorLine() const
{
    const Place here = m_board.cursorPlace();
    std::vector<PieceButton*> line = m_board.pieces().all();
    std::erase_if(line, [&](const PieceButton* piece) {
        const Place place = piece->place();
        return place.row != here.row && m_board.boxOf(place).y() != m_board.boxOf(here).y();
    });
    return line;
}

PieceButton* BoardInput::pieceOnNextLine(int direction) const
{
    const QPoint here = m_board.boxOf(m_board.cursorPlace()).center();
    PieceButton* nearest = nullptr;
    std::pair<int, int> shortest;
    for (PieceButton* piece : m_board.pieces().all()) {
        const QPoint way = m_board.boxOf(piece->place()).center() - here;
        const std::pair distance{way.y() * direction, std::abs(way.x())};
        if (distance.first > 0 && (nearest == nullptr || distance < shortest)) {
            nearest = piece;
            shortest = distance;
        }
    }
    return nearest;
}

} // namespace lastpick

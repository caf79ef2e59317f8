#include "play/ui/board/board.h"

#include "nim/game_spec.h"
#include "play/ui/board/board_input.h"
#include "play/ui/board/game_art.h"
#include "text/play_text.h"
#include "widgets/painting.h"

#include <QAccessibleWidget>
#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

constexpr std::chrono::milliseconds strayEnterTime{700};

/// Takes a piece off the screen. Its own click may have made the move, and must return first.
void discard(PieceButton* piece)
{
    piece->hide();
    piece->deleteLater();
}

/// A stick or a candy, which is checked while it is in the hand. It is pressed at once: Qt's own
/// button waits 100 ms, and takes two presses in that time for one.
class AccessiblePiece : public QAccessibleWidget {
public:
    /// Presents a piece as a button.
    explicit AccessiblePiece(PieceButton* piece) : QAccessibleWidget(piece, QAccessible::Button) {}

    /// Pressing comes first, which makes it the default action.
    [[nodiscard]] QStringList actionNames() const override
    {
        return QStringList{pressAction()} + QAccessibleWidget::actionNames();
    }

    /// Presses the piece, or gives it the focus.
    void doAction(const QString& name) override
    {
        auto* piece = qobject_cast<PieceButton*>(object());
        if (piece && name == pressAction())
            piece->click();
        else
            QAccessibleWidget::doAction(name);
    }

    /// Adds whether it is in the hand.
    [[nodiscard]] QAccessible::State state() const override
    {
        const auto* piece = qobject_cast<PieceButton*>(object());
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = true;
        state.checked = piece != nullptr && piece->isTaken();
        return state;
    }
};

/// A board, whose pieces are read as they lie and not in the order in which they were made.
class AccessibleBoard : public QAccessibleWidget {
public:
    /// Presents a board as a group.
    explicit AccessibleBoard(Board* board) : QAccessibleWidget(board, QAccessible::Grouping) {}

    /// Counts the pieces on the table.
    [[nodiscard]] int childCount() const override { return static_cast<int>(pieces().size()); }
    /// The piece at an index, or null.
    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        return QAccessible::queryAccessibleInterface(pieces().value(index));
    }
    /// The index of a piece, or -1.
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* piece) const override
    {
        return piece ? static_cast<int>(pieces().indexOf(piece->object())) : -1;
    }

private:
    /// The pieces in reading order; none while the board is being destroyed.
    [[nodiscard]] QObjectList pieces() const
    {
        const auto* board = qobject_cast<const Board*>(object());
        const std::vector<PieceButton*> all =
            board ? board->pieces().all() : std::vector<PieceButton*>();
        return {all.begin(), all.end()};
    }
};

/// The interface for a board or a piece, which Qt then owns, or null for anything else.
QAccessibleInterface* interfaceOnBoard(const QString& /*className*/, QObject* object)
{
    if (auto* piece = qobject_cast<PieceButton*>(object))
        return new AccessiblePiece(piece);
    if (auto* board = qobject_cast<Board*>(object))
        return new AccessibleBoard(board);
    return nullptr;
}

} // namespace

Board::Board(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(interfaceOnBoard);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    new BoardInput(*this);
}

QRect Board::boxOf(Place place) const
{
    return m_pieces.at(place) == nullptr ? QRect() : m_layout.pieces[place.row][place.index];
}

PieceButton* Board::pieceAt(QPoint point) const
{
    for (PieceButton* piece : m_pieces.all()) {
        if (boxOf(piece->place()).contains(point))
            return piece;
    }
    return nullptr;
}

QString Board::whyNot(const PieceButton& piece) const
{
    if (!m_scene.isPlayable() || piece.isTaken())
        return m_scene.whyLocked;
    // On the way to 3, a hand may hold 2 even where that is no move.
    const Move more = hand().with(piece.look().row);
    const Position& position = m_scene.position;
    const std::optional<MoveError> error =
        position.mayHold(more) ? std::nullopt : position.errorIn(more);
    return error ? PlayText::refusal(*error, position, more) : QString();
}

void Board::present(const BoardScene& scene)
{
    const bool isSameGame = scene.start == m_scene.start;
    const bool hasNewEmblem = scene.emblem != m_scene.emblem;
    const bool keepsHand = scene.position == m_scene.position && scene.isPlayable();
    if (!isSameGame || (scene.position == scene.start && scene.position != m_scene.position))
        m_cursor = {};
    m_animation.finish();
    rememberClickedPlaces(scene);
    m_scene = scene;
    const std::vector<PieceButton*> removed =
        m_pieces.match(scene.position, [this](PieceLook look) { return makePiece(look); });
    if (!keepsHand) {
        m_pieces.emptyHand();
        m_isHeldStill = false;
    }
    for (const PieceButton* piece : removed) {
        if (!piece->isTaken() && !scene.isBare)
            m_animation.addLeaver(*piece, Departure::Away);
    }
    if (hasNewEmblem)
        m_animation.addFade(emblemBox());
    arrange(isSameGame ? m_motion : Motion::Off);
    std::ranges::for_each(removed, discard);
}

void Board::toggle(PieceButton& piece)
{
    if (m_pieces.at(piece.place()) != &piece) // A screen reader may press one that has gone.
        return;
    if (const QString reason = whyNot(piece); !reason.isEmpty()) {
        emit refused(reason);
        return;
    }
    m_animation.finish();
    setCursorPiece(piece);
    if (!piece.isTaken())
        m_animation.addLeaver(piece, Departure::ToHand);
    piece.setState(PieceButton::State::Taken, !piece.isTaken());
    arrange(m_motion);
    const Position left = m_scene.position.after(hand());
    if (left.isEmpty() && left.isWonByLastMover() && !m_scene.position.errorIn(hand())) {
        m_strayEnter.setRemainingTime(strayEnterTime);
        emit moveMade(hand());
    } else {
        emit handChanged();
    }
}

void Board::attempt(const Move& move)
{
    if (!m_scene.isPlayable())
        emit refused(m_scene.whyLocked);
    else if (const std::optional<MoveError> error = m_scene.position.errorIn(move))
        emit refused(PlayText::refusal(*error, m_scene.position, move));
    else
        emit moveMade(move);
}

void Board::attemptDigit(int digit)
{
    if (m_scene.isPlayable())
        m_strayEnter.setRemainingTime(strayEnterTime);
    attempt(specOf(m_scene.position.rules.kind).moveFrom(m_cursor.row, digit));
}

void Board::emptyHand()
{
    if (hand().count() == 0)
        return;
    m_animation.finish();
    m_pieces.emptyHand();
    arrange(m_motion);
    emit handChanged();
}

void Board::takeFocus()
{
    QWidget* piece = m_pieces.at(m_cursor);
    (piece != nullptr ? piece : this)->setFocus();
}

void Board::setCursorPiece(PieceButton& piece)
{
    m_cursor = piece.place();
    settleCursor();
    piece.setFocus();
    update();
}

void Board::release()
{
    if (std::exchange(m_isHeldStill, false) && m_scene.grouping == Grouping::On) {
        m_animation.finish();
        arrange(m_motion);
    }
}

void Board::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setClipRegion(event->region());
    if (m_scene.emblem != Emblem::None && m_scene.position.isEmpty()) {
        painter.setOpacity(m_animation.settled());
        paintEmblem(painter, m_scene, emblemBox());
    } else if (m_scene.isBare) {
        paintGone({painter, *this, m_scene, m_layout});
    } else {
        const PieceButton* cursor = m_pieces.at(m_cursor);
        const bool takesKeys = m_scene.isPlayable() && cursor != nullptr && showsFocus(*cursor);
        const BoardCanvas view{painter, *this,
                               m_scene, m_layout,
                               hand(),  takesKeys ? std::optional(m_cursor.row) : std::nullopt};
        artOf(m_scene.position.rules.kind).paintBackground(view);
        paintGone(view);
        paintGroups(view, m_animation.settled());
    }
    m_animation.paintLeavers(painter);
}

void Board::resizeEvent(QResizeEvent* /*event*/)
{
    m_animation.finish();
    arrange(Motion::Off);
}

void Board::focusInEvent(QFocusEvent* /*event*/)
{
    takeFocus();
}

void Board::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        m_animation.finish();
        arrange(Motion::Off);
    }
    QWidget::changeEvent(event);
}

PieceButton* Board::makePiece(PieceLook look)
{
    auto* piece = new PieceButton(look, this);
    piece->hide();
    setTabOrder(this, piece);
    // Space and screen readers click the button. The mouse goes through BoardInput.
    connect(piece, &PieceButton::clicked, this, [this, piece] { toggle(*piece); });
    return piece;
}

std::optional<Secret> Board::shownSecret() const
{
    if (m_scene.grouping == Grouping::Off)
        return std::nullopt;
    const Move apart = hand().count() > 0 ? hand() : m_scene.marked.value_or(Move{});
    Secret secret = secretOf(m_scene.position.after(apart));
    secret.groups.resize(std::min(secret.groups.size(), m_scene.groupLimit));
    return secret;
}

void Board::layOut(const std::optional<Secret>& secret)
{
    if (secret)
        m_pieces.setTakenApart();

    const GameKind kind = m_scene.position.rules.kind;
    const qreal captionUnits = secret && !secret->traps.empty() ? 3.4 : 1.5;
    const Position shown = m_scene.beforeGone();
    const BoardLayout before = std::exchange(
        m_layout,
        layOutBoard({shown, m_scene.isBare ? m_scene.start : sizingPosition(m_scene.start, shown),
                     secret, m_scene.isBare ? rect() : rect().marginsRemoved(artOf(kind).margins()),
                     0, theme().em(secret ? captionUnits : 0.4)}));
    if (secret)
        addCaptions(m_layout, kind, secret->picture);
    // The last boxes of a row are those of its gone pieces, so the clicked places go there.
    for (const Place place : secret ? std::vector<Place>() : m_clickedPlaces) {
        std::vector<QRect>& boxes = m_layout.pieces.at(place.row);
        std::rotate(boxes.begin() + place.index, boxes.begin() + place.index + 1, boxes.end());
    }
    for (GroupFrame& frame : m_layout.frames) {
        frame.isNew = std::ranges::count(before.frames, frame.box, &GroupFrame::box) == 0;
        if (frame.isNew)
            m_animation.addFade(frame.extent());
    }
}

void Board::rememberClickedPlaces(const BoardScene& next)
{
    if (next.position == m_scene.position && next.gone == m_scene.gone)
        return;
    m_clickedPlaces.clear();
    if (next.gone != hand() || next.beforeGone() != m_scene.position)
        return;
    // From the last to the first, so that moving one place does not shift those that follow.
    for (const PieceButton* piece : m_pieces.all()) {
        if (piece->isTaken())
            m_clickedPlaces.insert(m_clickedPlaces.begin(), piece->place());
    }
}

QRect Board::emblemBox() const
{
    const int side = height() * 4 / 5;
    return {(width() - side) / 2, (height() - side) / 2, side, side};
}

void Board::arrange(Motion motion)
{
    const std::optional<Secret> secret = shownSecret();
    if (!secret || !m_isHeldStill)
        layOut(secret);
    m_pieces.mark(m_scene.marked.value_or(Move{}));
    m_pieces.renumber();
    for (PieceButton* piece : m_pieces.all()) {
        m_animation.addGlide(*piece, boxOf(piece->place()));
        piece->show();
    }
    settleCursor();
    update();
    if (motion == Motion::On && isVisible())
        m_animation.start();
    else
        m_animation.finish();
}

void Board::settleCursor()
{
    const PieceButton* current = m_pieces.nearest(m_cursor);
    for (PieceButton* piece : m_pieces.all())
        piece->setFocusPolicy(piece == current ? Qt::StrongFocus : Qt::ClickFocus);
    m_cursor = current ? current->place() : Place{};
    if (isAncestorOf(window()->focusWidget()))
        takeFocus();
}

} // namespace lastpick

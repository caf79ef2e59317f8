#include "play/ui/board/board_accessibility.h"

#include "play/ui/board/board.h"

#include <QAccessibleWidget>

namespace lastpick {
namespace {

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

void describeBoardsToScreenReaders()
{
    QAccessible::installFactory(interfaceOnBoard);
}

} // namespace lastpick

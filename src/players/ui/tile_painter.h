#pragma once

#include <QAbstractItemDelegate>

namespace lastpick {

class PlayerTiles;

/// Draws the players' tiles, and shares the room out among them.
class TilePainter : public QAbstractItemDelegate {
    Q_OBJECT

public:
    /// Paints for a list, which owns it.
    explicit TilePainter(PlayerTiles& tiles);

    /// Draws a card with a face, a name, the lessons and the stars.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// A size with which whole tiles fill a row.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;

private:
    PlayerTiles& m_tiles;
};

} // namespace lastpick

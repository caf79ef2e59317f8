#pragma once

#include "store/roster_index.h"

#include <QListWidget>

namespace lastpick {

/// One large tile of "Who is playing?".
struct PlayerTile {
    enum class Kind { Player, Chosen, Class, New };

    Kind kind = Kind::Player;
    QString id;   ///< Of the player or the class.
    QString name; ///< Empty for Player 1.
    int colour = 0;
    QString caption; ///< A smaller line under the name.
};

/// Rows of large tiles, among which the arrows move.
class PlayerTiles : public QListWidget {
    Q_OBJECT

public:
    /// Up to this many tiles stand in one row, as tall as there is room.
    static constexpr int oneRow = 4;

    /// No tiles yet.
    explicit PlayerTiles(QWidget* parent = nullptr);

    /// The tiles, in their order.
    [[nodiscard]] const QList<PlayerTile>& tiles() const { return m_tiles; }
    /// Shows other tiles. The keyboard stays on its tile if that is among them.
    void setTiles(const QList<PlayerTile>& tiles);
    /// Moves the keyboard to the tile with an id, or else to the first.
    void setCurrentById(const QString& id);
    /// Moves the keyboard to the first name that begins so, or else to the first tile.
    void setCurrentByName(const QString& beginning);
    /// Passes a letter on. Qt would stay on the same tile if no name fits, for Enter to press it.
    void keyboardSearch(const QString& letter) override { emit typed(letter); }
    /// Presses the tile that the keyboard is on.
    void pressCurrent();

signals:
    /// A tile was clicked, or pressed with Enter or Space.
    void pressedTile(const lastpick::PlayerTile& tile);
    /// A letter was typed while the tiles had the keyboard.
    void typed(const QString& letter);

protected:
    /// Takes Enter and Space, and lets Left and Right go round the end of a row.
    void keyPressEvent(QKeyEvent* event) override;
    /// Counts a double click once.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    QList<PlayerTile> m_tiles;
};

} // namespace lastpick

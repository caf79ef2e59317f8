#pragma once

#include "learn/lesson.h"
#include "play/session.h"

#include <QDeadlineTimer>
#include <QListWidget>

namespace lastpick {

/// One player's tile, or with no player the tile that adds one.
class PlayerTile : public QListWidgetItem {
    Q_DECLARE_TR_FUNCTIONS(PlayerTile)

public:
    enum class Kind { Player, Playing, Removed, New };

    /// Reads none of the player's files yet.
    PlayerTile(Session& session, Kind kind, PlayerInfo player);

    /// What pressing the tile is about.
    [[nodiscard]] Kind kind() const { return m_kind; }
    /// Whose tile it is. A copy, since any change of the roster replaces the tiles.
    [[nodiscard]] PlayerInfo player() const { return m_player; }
    /// Their lessons. They are read when the tile first shows, so 500 tiles cost what ten do.
    [[nodiscard]] const LessonSummary& lessons() const;
    /// Has lessons() ask again.
    void forgetLessons() const { m_lessons.reset(); }
    /// The words under the name.
    [[nodiscard]] QString caption() const;
    /// Gives screen readers all that the tile shows.
    [[nodiscard]] QVariant data(int role) const override;

private:
    Session& m_session;
    Kind m_kind;
    PlayerInfo m_player;
    mutable std::optional<LessonSummary> m_lessons;
    mutable std::optional<Trouble> m_reading;
};

/// Rows of large tiles. The arrows and a name's first letters move among them.
class PlayerTiles : public QListWidget {
    Q_OBJECT

public:
    /// Up to this many tiles stand in one row, as tall as there is room.
    static constexpr int oneRow = 4;

    /// No tiles yet.
    explicit PlayerTiles(QWidget* parent = nullptr);

    /// The tile in that place, or null.
    [[nodiscard]] const PlayerTile* tileAt(int index) const;
    /// Draws a player's tile afresh, now that their folder has been read.
    void renew(const QString& id);
    /// Moves the keyboard to a player's tile, or else to the first.
    void pointAt(const QString& id);
    /// Moves the keyboard to the next name that begins so, from that place on, if there is one.
    void pointAtName(const QString& beginning, int from = 0);
    /// Takes one more letter of a name. The same letter again goes on to the next name.
    void keyboardSearch(const QString& letter) override;
    /// Presses the tile that the keyboard is on.
    void pressCurrent();

signals:
    /// A tile was clicked, or pressed with Enter or Space.
    void pressedTile(const lastpick::PlayerTile& tile);

protected:
    /// Takes Enter and Space, and lets Left and Right go round the end of a row.
    void keyPressEvent(QKeyEvent* event) override;
    /// Counts a double click once.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    QString m_typed;
    QDeadlineTimer m_typingEnds;
};

} // namespace lastpick

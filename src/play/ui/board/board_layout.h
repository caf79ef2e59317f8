#pragma once

// What a board shows, and where on it each piece goes.

#include "nim/hint.h"
#include "nim/position.h"
#include "widgets/avatar.h"

#include <QRect>
#include <QString>

#include <span>

namespace lastpick {

/// Whether the table shows who is winning: in groups, or by the piles to leave.
enum class Grouping { Off, On };

/// What stands on the table in place of the pieces, once they are gone.
enum class Emblem { None, Tick, Cup, Robot };

/// All that the board draws, apart from the hand, which is its own.
struct BoardScene {
    Position position = sticks(0);
    Position start = sticks(0); ///< The game's start. It sets the pieces' size until half are gone.
    QString whyLocked;          ///< What a pick is answered with; empty while picks are welcome.
    std::optional<Move> marked; ///< Pieces to point at. The groups leave them out.
    std::optional<Move> gone;   ///< Pieces that were just taken, which stay as faint shapes.
    QString caption;            ///< A few words beside the marked pieces, or else the gone ones.
    Grouping grouping = Grouping::Off;
    std::size_t groupLimit = SIZE_MAX; ///< Only so many of the groups are set apart.
    bool isBare = false; ///< Whether it shows pieces alone, and leaves the rest to its view.
    Emblem emblem = Emblem::None;
    RobotFace robot = RobotFace::Perfect; ///< Whose face Emblem::Robot shows.

    /// Whether a person may take pieces.
    [[nodiscard]] bool isPlayable() const { return whyLocked.isEmpty(); }
    /// The table with the gone pieces back in their row.
    [[nodiscard]] Position beforeGone() const { return gone ? position.before(*gone) : position; }
};

/// What has to fit on a board, and the room for it.
struct LayoutRequest {
    Position position;
    Position start;
    std::optional<Secret> secret; ///< Its groups cover the first pieces of each row.
    QRect area;
    int labelWidth = 0;    ///< For the name of each row.
    int captionHeight = 0; ///< Below each group.
};

/// The box around one group of the secret.
struct GroupFrame {
    Group group;
    QRect box;
    QString caption;
    QRect captionBox;
    bool isNew = false; ///< It was not there before the latest change, and fades in.

    /// All that its line and its caption may touch.
    [[nodiscard]] QRect extent() const { return box.united(captionBox); }
};

/// Where everything on a board goes.
struct BoardLayout {
    std::vector<std::vector<QRect>> pieces;  ///< By row. All are the same size.
    std::vector<QRect> lanes;                ///< The place of each row, with its label; or none.
    Qt::Alignment labels = Qt::AlignVCenter; ///< Where in its lane a label stands, on paper.
    std::vector<GroupFrame> frames;
    std::vector<int> traps; ///< The piles to leave, each marked below its last stick.
    int left = 0;           ///< Where the block of pieces begins.
    int captionHeight = 0;  ///< As was asked for, or 0 where the pieces need the room more.
};

/// Pieces that stand side by side: a group of the secret, or those outside every group.
struct Run {
    int size = 0;
    std::optional<Group> group;
};

/// One row as its groups, and then the pieces that no group covers.
[[nodiscard]] std::vector<Run> runsOf(const LayoutRequest& request, int row);

/// Adds a line of runs to the layout's last row, from the first piece's box rightwards.
void place(std::span<const Run> runs, QRect box, int gap, BoardLayout& layout);

/// The rows one below the other, flush left within a centred block. The aspect is a piece's height
/// to its width.
[[nodiscard]] BoardLayout layOutRows(const LayoutRequest& request, double aspect);

/// The position that a board makes room for: the game's start, so that the pieces keep their
/// places, until its longest row is down to half. From then on the pieces grow and move to the
/// middle.
[[nodiscard]] Position sizingPosition(const Position& start, const Position& shown);

/// Lays the pieces out as their game does, and as large as the room allows.
[[nodiscard]] BoardLayout layOutBoard(const LayoutRequest& request);

} // namespace lastpick

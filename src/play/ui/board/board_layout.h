#pragma once

#include "nim/hint.h"

#include <QRect>
#include <QString>
#include <span>

namespace lastpick {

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

#include "play/ui/board/board_layout.h"

#include "play/ui/board/game_art.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int frameSpacing = 4;
constexpr double groupGap = 0.14; // between groups, in widths of a piece
constexpr double laneEnd = 0.2;   // before a row's first piece, in its widths
constexpr int mostGroupGaps = 4;

/// How many widths of a piece a lane needs for the longest row, with its gaps or its round ends.
double laneColumns(const LayoutRequest& request)
{
    return std::ranges::max(request.start.rows)
           + (request.secret ? groupGap * mostGroupGaps : 2 * laneEnd);
}

/// The box of one piece, as large as both the longest row and the number of rows allow.
QSize laneCell(const LayoutRequest& request, double aspect)
{
    const QRect& area = request.area;
    const double tallest =
        1.0 * area.height() / request.position.rowCount() - request.captionHeight;
    const double widest = (area.width() - request.labelWidth) / laneColumns(request);
    const double width = std::max(2.0, std::min({widest, tallest / aspect, area.width() / 4.5}));
    // Small pieces keep some height to spare, which makes them easier to hit.
    const double height = std::max(width * aspect, std::min(tallest, 44.0));
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

std::vector<Run> runsOf(const LayoutRequest& request, int row)
{
    std::vector<Run> runs;
    int loose = request.position.piecesIn(row);
    const Secret secret = request.secret.value_or(Secret{});
    for (const Group& group : secret.groups) {
        if (group.row == row) {
            runs.push_back({group.size, group});
            loose -= group.size;
        }
    }
    if (loose > 0)
        runs.push_back({loose, std::nullopt});
    return runs;
}

void place(std::span<const Run> runs, QRect box, int gap, BoardLayout& layout)
{
    for (const Run& run : runs) {
        if (run.group)
            layout.frames.push_back(
                {*run.group, {box.topLeft(), QSize(run.size * box.width(), box.height())}});
        for (int piece = 0; piece < run.size; ++piece) {
            layout.pieces.back().push_back(box);
            box.translate(box.width(), 0);
        }
        box.translate(gap, 0);
    }
}

BoardLayout layOutRows(const LayoutRequest& request, double aspect)
{
    const QRect& area = request.area;
    const int rows = request.position.rowCount();
    const QSize cell = laneCell(request, aspect);
    const int rowHeight =
        std::min(area.height() / rows, cell.height() * 5 / 4 + request.captionHeight);
    const int blockHeight = (rows - 1) * rowHeight + cell.height() + request.captionHeight;
    const int laneWidth =
        request.labelWidth + static_cast<int>(laneColumns(request) * cell.width());
    const int indent =
        request.labelWidth + (request.secret ? 0 : static_cast<int>(laneEnd * cell.width()));
    QRect lane(area.left() + (area.width() - laneWidth) / 2,
               area.top() + (area.height() - blockHeight) / 2, laneWidth, cell.height());

    BoardLayout layout;
    for (int row = 0; row < rows; ++row, lane.translate(0, rowHeight)) {
        layout.lanes.push_back(lane);
        layout.pieces.emplace_back();
        place(runsOf(request, row), {lane.topLeft() + QPoint(indent, 0), cell},
              static_cast<int>(groupGap * cell.width()), layout);
    }
    return layout;
}

Position sizingPosition(const Position& start, const Position& shown)
{
    constexpr int step = 10;
    const int longest = std::ranges::max(shown.rows);
    if (2 * longest > std::ranges::max(start.rows))
        return start;
    // Long rows are fitted in steps, so that they do not wrap anew with every move.
    const int room = longest > step ? (longest + step - 1) / step * step : std::max(longest, 1);
    Position smaller = start;
    for (int& row : smaller.rows)
        row = std::min(row, room);
    return smaller;
}

BoardLayout layOutBoard(const LayoutRequest& request)
{
    const GameArt& art = artOf(request.position.rules.kind);
    BoardLayout layout = art.layOut(request);
    layout.captionHeight = request.captionHeight;
    if (layout.frames.empty()
        || layout.frames.front().box.height() >= request.captionHeight * 3 / 4)
        return layout;
    // With large text and many rows, captions would leave the pieces too small to see.
    LayoutRequest withoutCaptions = request;
    withoutCaptions.captionHeight = frameSpacing;
    return art.layOut(withoutCaptions);
}

} // namespace lastpick

#include "games/games.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <QCoreApplication>
#include <QWidget>

namespace lastpick {
namespace {

constexpr QRectF matchWood(-3.9, -36, 7.8, 83);
constexpr QRectF matchHead(-6.8, -48, 13.6, 21);
constexpr int mostStickLines = 10;
constexpr double bundleGap = 0.5; // between bundles, in stick widths

/// The grid that a pile of sticks stands in.
struct StickGrid {
    int columns = 1;
    QSize cell{1, 1};
};

/// A division that rounds up.
int divideUp(int number, int divisor)
{
    return (number + divisor - 1) / divisor;
}

/// Breaks runs into lines of so many pieces. Lines hold whole bundles, so no group is ever cut.
std::vector<std::vector<Run>> wrap(const std::vector<Run>& runs, int columns)
{
    std::vector<std::vector<Run>> lines;
    int room = 0;
    for (Run run : runs) {
        while (run.size > 0) {
            if (room == 0) {
                lines.emplace_back();
                room = columns;
            }
            const int fitting = std::min(run.size, room);
            lines.back().push_back({fitting, run.group});
            run.size -= fitting;
            room -= fitting;
        }
    }
    return lines;
}

/// Whether the sticks stand in bundles.
bool isBundled(const LayoutRequest& request)
{
    return request.secret && request.secret->picture == Picture::Bundles;
}

/// The grid for the full pile in so many lines.
StickGrid stickGrid(const LayoutRequest& request, int lines)
{
    const int unit = isBundled(request) ? bundleSize(request.position.rules) : 1;
    const int unitsPerLine =
        std::max(1, divideUp(divideUp(request.start.piecesLeft(), unit), lines));
    const int columns = unitsPerLine * unit;
    const double gaps = isBundled(request) ? bundleGap * (unitsPerLine + 1) : 0;
    const double widest = request.area.width() / (columns + gaps);
    const double tallest = std::min(request.area.height() * 0.7,
                                    1.0 * request.area.height() / lines - request.captionHeight);
    const double height = std::min(tallest, widest / (isBundled(request) ? 0.24 : 0.3));
    const double width = std::min(widest, height * (isBundled(request) ? 0.3 : 0.48));
    return {columns, QSize(static_cast<int>(width), static_cast<int>(height)).expandedTo({1, 1})};
}

/// The pile in as many lines as make the sticks tallest.
BoardLayout layOutPile(const LayoutRequest& request)
{
    StickGrid grid = stickGrid(request, 1);
    for (int lines = 2; lines <= mostStickLines; ++lines) {
        if (const StickGrid other = stickGrid(request, lines);
            other.cell.height() > grid.cell.height())
            grid = other;
    }
    const int gap = isBundled(request) ? static_cast<int>(bundleGap * grid.cell.width()) : 0;
    const int lineHeight = grid.cell.height() + request.captionHeight;
    const int width = grid.columns * grid.cell.width()
                      + gap * (grid.columns / bundleSize(request.position.rules));
    const int height = lineHeight * divideUp(request.start.piecesLeft(), grid.columns);
    int top = request.area.top() + (request.area.height() - height) / 2;
    BoardLayout layout{.pieces = {{}},
                       .left = request.area.left() + (request.area.width() - width) / 2};
    for (const std::vector<Run>& line : wrap(runsOf(request, 0), grid.columns)) {
        place(line, {QPoint(layout.left, top), grid.cell}, gap, layout);
        top += lineHeight;
    }
    if (request.secret)
        std::ranges::remove_copy(request.secret->traps, std::back_inserter(layout.traps), 0);
    return layout;
}

/// Matches on green felt, in one pile that wraps.
class MatchsticksArt : public GameArt {
    Q_DECLARE_TR_FUNCTIONS(MatchsticksArt)

public:
    /// On paper the heads are black.
    MatchsticksArt()
        : GameArt({.felt = {0x256e50, 0x143f2f},
                   .design = {22, 110},
                   .leanDegrees = 2.8,
                   .headInInk = Qt::black})
    {}

    /// The wood and the head, which overlap.
    [[nodiscard]] std::array<QPainterPath, 2> parts() const override
    {
        std::array<QPainterPath, 2> shapes;
        shapes[0].addRoundedRect(matchWood, 1.8, 1.8);
        shapes[1].addEllipse(matchHead);
        return shapes;
    }

    /// Draws a wooden match with a red head.
    void paint(QPainter& painter, int /*row*/) const override
    {
        QLinearGradient wood(matchWood.topLeft(), matchWood.topRight());
        wood.setStops({{0, QColor(0xf9e2b0)}, {0.55, QColor(0xeac888)}, {1, QColor(0xcfa25c)}});
        painter.setBrush(wood);
        painter.drawRoundedRect(matchWood, 1.8, 1.8);
        painter.setBrush(gloss(matchHead, QColor(0xe63c2e)));
        painter.drawEllipse(matchHead);
        painter.setBrush(QColor(255, 255, 255, 90));
        painter.drawEllipse(QPointF(-2.3, -42), 1.4, 2.8);
    }

    /// A pile has no lanes.
    [[nodiscard]] BoardLayout layOut(const LayoutRequest& request) const override
    {
        return layOutPile(request);
    }

    /// Draws the pile's count, and the traps that the secret marks.
    void paintBackground(const BoardCanvas& view) const override
    {
        paintPileSize(view);
        for (const int pile : view.layout.traps)
            paintTrap(view, pile);
    }

private:
    /// Draws the large count beside the pile, and what the hand would leave of it.
    void paintPileSize(const BoardCanvas& view) const
    {
        const Theme& look = theme();
        const int count = view.scene.position.piecesLeft();
        const int width = margins().left() - look.em(0.8);
        const QRect number(std::max(0, view.layout.left - margins().left()),
                           view.board.height() / 2 - look.em(5.2), width, look.em(6.8));
        const QRect word(number.left(), number.bottom() - look.em(0.5), width, look.em(1.6));
        paintCount(view.painter, number, QString::number(count), look.feltText);
        //: Stands below the large number of sticks, so %n is left out.
        paintText(view.painter, word, tr("stick(s)", nullptr, count),
                  {TextRole::Body, look.feltSoftText});
        if (view.scene.position.errorIn(view.hand))
            return;
        QRect pill(word.left() + look.em(0.5), word.bottom() + look.em(0.5), width - look.em(1),
                   look.em(2.4));
        // On a low board, as under a chart, it takes the place of the word.
        if (pill.bottom() >= view.board.height())
            pill.moveTop(std::min(word.top(), view.board.height() - pill.height()));
        paintPill(view.painter, pill, look.gold);
        //: Below the pile's count, while pieces are in the hand. Keep it very short.
        paintText(view.painter, pill.adjusted(look.em(0.5), 0, -look.em(0.5), 0),
                  tr("you leave %1").arg(count - view.hand.count()),
                  {TextRole::Title, look.onGold});
    }

    /// Draws a trap's cage, with its number, below the stick that completes that pile.
    static void paintTrap(const BoardCanvas& view, int pile)
    {
        const QRect& stick = view.layout.pieces.front().at(pile - 1);
        const qreal side = 0.58 * view.layout.captionHeight;
        const QRectF cage(stick.center().x() - side / 2, stick.bottom(), side, side);
        paintMark(view.painter, Mark::Cage, cage, theme().gold);
        paintText(view.painter, {cage.bottomLeft(), QSizeF(side, 0.7 * side)},
                  QString::number(pile), {TextRole::Strong, theme().feltText});
    }
};

} // namespace

/// The game's pictures, for the list in games/games.h.
const GameArt& matchsticksArt()
{
    static const MatchsticksArt art;
    return art;
}

} // namespace lastpick

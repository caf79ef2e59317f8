#pragma once

// How a board looks: what each game draws for itself, and what is drawn alike for all.

#include "play/ui/board/board_layout.h"
#include "widgets/painting.h"

#include <QPainterPath>
#include <QPixmap>

namespace lastpick {

/// What a game's art needs to draw one frame of a board.
struct BoardCanvas {
    QPainter& painter;
    const QWidget& board;
    const BoardScene& scene;
    const BoardLayout& layout;
    Move hand;
    std::optional<int> focusedRow; ///< Where a digit would take from, while keys are in use.
};

/// The parts of a game's look that need no logic.
struct GameLook {
    Felt felt;     ///< In the light theme. The others dim it.
    QSizeF design; ///< The box that a piece is drawn in, about the origin, in units of its own.
    std::vector<int> sample; ///< The rows on its card in "More games".
    qreal leanDegrees = 0;
    Qt::GlobalColor headInInk = Qt::white;
    bool fallsOver = false; ///< Whether a piece that is taken topples, instead of being lifted.
};

/// How one game looks. Each game derives from it in games/NAME/ui/NAME_art.cpp, and overrides what
/// it needs. The defaults suit rows of pieces.
class GameArt : public GameLook {
public:
    /// A game with that look.
    explicit GameArt(GameLook look) : GameLook(std::move(look)) {}
    /// Games are used through this class.
    virtual ~GameArt() = default;

    /// A piece's body and its head, which may overlap. They make its outline, shadow and print.
    [[nodiscard]] virtual std::array<QPainterPath, 2> parts() const = 0;
    /// Draws a piece of that row in colour.
    virtual void paint(QPainter& painter, int row) const = 0;

    /// Where the pieces lie. By default, each row has a strip of its own, its lane.
    [[nodiscard]] virtual BoardLayout layOut(const LayoutRequest& request) const;
    /// The room around the pieces on the screen. By default, for counts on the left and a caption.
    [[nodiscard]] virtual QMargins margins() const;
    /// Draws what lies under and beside the pieces. By default, each row's strip, name and count.
    virtual void paintBackground(const BoardCanvas& view) const;
    /// Writes a few words about a move. By default, to the right of its first row.
    virtual void paintCaption(const BoardCanvas& view, const Move& move,
                              const QColor& colour) const;
};

/// The look of a game. games/ui/all_art.cpp has the list.
[[nodiscard]] const GameArt& artOf(GameKind kind);

/// The shading of something round and glossy, lit from the upper left.
[[nodiscard]] QRadialGradient gloss(const QRectF& ball, const QColor& colour);

/// What sets one piece's picture apart from another's.
struct PieceLook {
    static constexpr int leanCount = 3;

    GameKind kind = GameKind::Sticks;
    int row = 0;  ///< Each row of candies has its own colour and pattern.
    int lean = 0; ///< From 0 to leanCount - 1, so that pieces do not stand like soldiers.

    /// The look of the piece at a place. The leans have no rhythm that could pass for groups.
    [[nodiscard]] static PieceLook at(GameKind kind, int row, int index)
    {
        return {kind, row, (index + index * index / 7 + 2 * row) % leanCount};
    }
};

/// How much of a piece is there.
enum class PieceForm {
    Whole,
    InHand, ///< Only a golden outline is left.
    Gone,   ///< The last move took it, and a faint shape is left.
};

/// Draws a piece in colour, as large as fits the box.
void paintPiece(QPainter& painter, PieceLook look, const QRectF& box);
/// Draws a piece in black lines, for paper.
void paintPieceInInk(QPainter& painter, PieceLook look, const QRectF& box);
/// A piece as a cached picture, which is much quicker to draw again.
[[nodiscard]] QPixmap pictureOfPiece(PieceLook look, PieceForm form, QSize size,
                                     const QWidget& widget);

/// Captions every group: in words if those fit side by side, or else by its size.
void addCaptions(BoardLayout& layout, GameKind kind, Picture picture);

/// Draws the faint shapes of the gone pieces, and the caption.
void paintGone(const BoardCanvas& view);

/// Draws the secret's groups. New ones fade in.
void paintGroups(const BoardCanvas& view, qreal newOpacity);

/// Draws the winner's emblem, as large as fits the box.
void paintEmblem(QPainter& painter, const BoardScene& scene, const QRectF& box);

} // namespace lastpick

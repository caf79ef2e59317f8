#pragma once

#include "learn/lesson_run.h"

#include <QAbstractSlider>

namespace lastpick {

/// The strip under the pieces, with a cage over each trap that the player has met. For one pile it
/// is a number line. It is a slider while the player picks a pile on it, which gives it the keys.
class TrapStrip : public QAbstractSlider {
    Q_OBJECT

public:
    /// An empty strip.
    explicit TrapStrip(QWidget* parent);

    /// Shows a run's traps, and rings the position that the hand would leave.
    void present(const LessonRun& run, const Move& hand);
    /// Where the cage would land, while the player points at a pile that can be picked.
    [[nodiscard]] std::optional<QPointF> target() const;

signals:
    /// The player clicked a pile that can be picked.
    void pileClicked(int pile);
    /// target() may be different.
    void targetChanged();

protected:
    /// Draws the cells and their cages.
    void paintEvent(QPaintEvent* event) override;
    /// Points at the pile under the pointer.
    void mouseMoveEvent(QMouseEvent* event) override;
    /// Picks the pile under the pointer.
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// One place on the strip.
    struct Cell {
        QString text;
        bool isTrap = false;
        bool isRinged = false;
        bool isLit = false;
        std::optional<int> pile; ///< What picking it means, if it can be picked.
    };

    /// The cells of the number line.
    [[nodiscard]] static std::vector<Cell> numberLine(const LessonRun& run, const Position& left);
    /// The box of a cell's text. Its cage stands on top.
    [[nodiscard]] QRectF boxOf(std::size_t cell) const;
    /// The pile that can be picked at a point, if there is one.
    [[nodiscard]] std::optional<int> pileAt(QPointF point) const;
    /// Whether the pointer or the keyboard is on a cell.
    [[nodiscard]] bool isPointedAt(const Cell& cell) const;

    std::vector<Cell> m_cells;
    qreal m_cellUnits = 0; ///< How wide a cell would like to be.
    qreal m_strength = 0;
    bool m_isHovered = false;
};

} // namespace lastpick

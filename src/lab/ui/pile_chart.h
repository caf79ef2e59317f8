#pragma once

#include "lab/pattern.h"
#include "lab/ui/chart_grid.h"

#include <QWidget>

namespace lastpick {

/// All that a chart of piles shows.
struct ChartScene {
    Rules rules;
    int firstPile = 0;
    int lastPile = 21;
    int columns = 10;
    Marks marks;
    std::optional<int> selected; ///< Its moves are drawn as arrows.
    std::vector<int> unchecked;  ///< Piles whose marks are only outlined, since they may be wrong.
    std::optional<int> wrong;    ///< The pile whose mark is flagged as wrong.
};

/// Draws a pile in the middle of a box: a win is a disc, a trap a diamond, and any other a ring.
void paintPile(QPainter& painter, const QRectF& box, const QString& text,
               std::optional<Standing> standing);

/// The chart of wins and traps, with its key, for a felt. It fits whatever room it is given.
class PileChart : public QWidget {
    Q_OBJECT

public:
    /// An empty chart.
    explicit PileChart(QWidget* parent = nullptr);

    /// Shows a scene. Screen readers get the same in words.
    void present(const ChartScene& scene);
    /// What is on show.
    [[nodiscard]] const ChartScene& scene() const { return m_scene; }
    /// Where the piles lie now.
    [[nodiscard]] ChartGrid grid() const;
    /// Room for every row at a comfortable size.
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The person clicked a pile, or stepped to it with the keys. Its owner may select it.
    void pileChosen(int pile);

protected:
    /// Draws the key, the piles and the arrows.
    void paintEvent(QPaintEvent* event) override;
    /// Chooses the pile under the pointer.
    void mousePressEvent(QMouseEvent* event) override;
    /// Steps with the arrow keys, Home and End. Space is a click on the selected pile.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The mark that a pile has, if any.
    [[nodiscard]] std::optional<Standing> markOf(int pile) const;
    /// The piles with that mark, as a list in words.
    [[nodiscard]] QString listOf(Standing standing) const;
    /// The selected pile and its mark, in words.
    [[nodiscard]] QString spokenSelection() const;
    /// Draws what the two shapes mean, to the left of the piles.
    static void paintKey(QPainter& painter, const QRectF& piles);
    /// Draws a pile with its mark: filled, or outlined if it is unchecked.
    void paintCell(QPainter& painter, const QRectF& cell, int pile) const;
    /// Draws the arrows from a pile, and a gold edge around it.
    void paintSelection(QPainter& painter, int pile) const;

    ChartScene m_scene;
};

} // namespace lastpick

#pragma once

// The two pictures of the Apprentice: its cups, and the curve of its results.

#include "lab/apprentice.h"
#include "widgets/appearance.h"
#include "widgets/canvas.h"

#include <QVariantAnimation>

namespace lastpick {

/// All that the Apprentice's cups show.
struct CupScene {
    std::map<int, std::vector<int>> cups; ///< The tokens in each, by its pile.
    TrainingGame game;                    ///< The game that is under way, or the last one.
    std::vector<int> traps; ///< The piles whose cups get a cage, to compare with the chart.
};

/// The Apprentice's cups on the felt, with the tokens drawn and the one thrown away.
class CupRack : public QWidget {
    Q_OBJECT

public:
    /// A rack without cups.
    explicit CupRack(QWidget* parent = nullptr);

    /// Shows a scene. A token that has just been lost flies out of its cup, if things may move.
    void present(const CupScene& scene, Motion motion);
    /// What is on show.
    [[nodiscard]] const CupScene& scene() const { return m_scene; }

protected:
    /// Draws the cups in as many rows as makes them biggest.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws a cup with its label, on a design whose origin is in the cup's middle.
    void paintCup(QPainter& painter, int pile) const;
    /// Draws a cup's number, with a cage beside it if it is among the traps.
    void paintLabel(QPainter& painter, int pile) const;
    /// Draws the tokens that lie in a cup, and above it the one drawn in a game under way.
    void paintTokens(QPainter& painter, int pile) const;
    /// Draws a token on its way out of the cup.
    void paintThrow(QPainter& painter, int take) const;

    CupScene m_scene;
    QVariantAnimation m_flight;
};

/// Shows the Apprentice's latest results as a line that falls with each loss and rises with each
/// win. Screen readers get the totals and the latest run of wins.
void showLearningCurve(Canvas& canvas, const Experience& experience);

} // namespace lastpick

#pragma once

#include "nim/scores.h"

#include <QWidget>

namespace lastpick {

/// The share of games won, as a ring around its percentage, above both sides' totals.
class WinRing : public QWidget {
    Q_OBJECT

public:
    /// A ring of no games.
    explicit WinRing(QWidget* parent = nullptr);

    /// Shows these counters.
    void setTally(const Tally& tally);

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;

private:
    /// The line under the ring.
    [[nodiscard]] QString totals() const;

    Tally m_tally;
};

} // namespace lastpick

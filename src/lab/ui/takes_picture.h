#pragma once

#include "nim/rules.h"

#include <QWidget>

namespace lastpick {

/// The allowed takes as handfuls of sticks, with the amounts between them crossed out, so that
/// nobody fills in the chart by the rule of the lessons.
class TakesPicture : public QWidget {
    Q_OBJECT

public:
    /// A picture of the usual takes.
    explicit TakesPicture(QWidget* parent = nullptr);

    /// Shows the takes of these rules. Screen readers get them as a sentence.
    void present(const Rules& rules);
    /// One row, of a fixed height.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the caption and a card for each amount, smaller if they would not fit.
    void paintEvent(QPaintEvent* event) override;

private:
    /// How wide the card of an amount is.
    [[nodiscard]] qreal widthOf(int amount) const;
    /// Draws the card of an amount.
    void paintAmount(QPainter& painter, int amount, const QRectF& card) const;

    TakeSet m_takes = Rules{}.takes;
};

} // namespace lastpick

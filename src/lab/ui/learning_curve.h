#pragma once

#include "lab/apprentice.h"

#include <QWidget>

namespace lastpick {

/// The Apprentice's latest results as a line that falls with each loss and rises with each win.
class LearningCurve : public QWidget {
    Q_OBJECT

public:
    /// A card without a line.
    explicit LearningCurve(QWidget* parent = nullptr);

    /// Shows these results. Screen readers get the totals and the latest run of wins.
    void present(const Experience& experience);
    /// A narrow card beside the cups.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the card, its captions and the line.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the line so that it fills a box, over the level at which it began.
    void paintLine(QPainter& painter, const QRectF& box) const;

    Experience m_experience;
};

} // namespace lastpick

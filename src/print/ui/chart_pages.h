#pragma once

#include "lab/pattern.h"
#include "print/ui/sheet_pages.h"

namespace lastpick {

/// The chart of one pile's wins and traps: empty for the pupil, and filled in for the key.
class ChartPages : public SheetPages {
    Q_DECLARE_TR_FUNCTIONS(ChartPages)

public:
    using SheetPages::SheetPages;

    /// Draws the empty chart, and lines for its pattern and for a pile beyond it.
    void drawQuestions() override;
    /// Draws the marked chart, states its pattern, and gives the reason for each pile.
    void drawKey() override;

private:
    /// The rules that the chart is for.
    [[nodiscard]] Rules rules() const { return sheet().order.rules.value_or(Rules{}); }
    /// Draws the piles in lines of ten at the top of the room, and moves that top below them.
    void drawChart(const Marks& marks, int lineHeight, QRect& room);
    /// Writes a question with lines to answer on at the top of the room, and moves that top below.
    void drawQuestion(const QString& question, int lines, QRect& room);
};

} // namespace lastpick

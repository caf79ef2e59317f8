#pragma once

#include "print/ui/sheet_pages.h"

namespace lastpick {

/// A sheet of puzzles, six to a page.
class PuzzlePages : public SheetPages {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePages)

public:
    using SheetPages::SheetPages;

    /// Draws a card for each puzzle.
    void drawQuestions() override;
    /// Says who should start each puzzle, with every winning move, and why.
    void drawKey() override;

private:
    /// Draws one puzzle in its box.
    void drawCard(int number, const Position& puzzle, QRect box);
    /// Writes a puzzle's number, game and code, and moves the room's top below them.
    void drawHeading(int number, const Position& puzzle, QRect& room);
    /// Draws a puzzle's pieces.
    void drawTable(const Position& puzzle, const QRect& box);
    /// Draws the boxes for first and second, and the lines for the move and the reason.
    void drawAnswerLines(const QString& moveLine, const QRect& room);
    /// "Second", or "First" and every winning move, in words and as codes.
    static QString answersTo(const Position& puzzle);
    /// Why a puzzle is a trap or its best move wins, with the sums or the pattern that show it.
    static QString reasonFor(const Position& puzzle);
};

} // namespace lastpick

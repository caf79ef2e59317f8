#pragma once

// A worksheet and its answer key, as pages and as files.

#include "print/ui/pdf.h"
#include "print/worksheet.h"

#include <QCoreApplication>

namespace lastpick {

/// Draws a worksheet, six puzzles to a page, and its key under the same number.
class PuzzlePages {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePages)

public:
    /// The worksheet and the writer must outlive the pages.
    PuzzlePages(const Worksheet& sheet, PageWriter& writer) : m_sheet(sheet), m_writer(writer) {}

    /// Draws a card for each puzzle.
    void drawQuestions();
    /// Says who should start each puzzle, with every winning move, and why.
    void drawKey();

private:
    /// Starts a page under a title, with the sheet's number in the corner, and returns the room
    /// that is left below some lines of text.
    QRect beginPage(const QString& title, const QStringList& lines);
    /// Writes one puzzle's entry in the key, with a cage if it is a trap, and moves the room's top
    /// below it.
    void drawAnswer(int number, const Position& puzzle, QRect& room);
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

    const Worksheet& m_sheet;
    PageWriter& m_writer;
};

/// Where a sheet's key goes: beside it, with a word added to its name.
[[nodiscard]] QString keyPathFor(const QString& path, const QString& word = QStringLiteral("key"));

/// Writes a sheet and its key as a PDF each, so that the sheet can be mailed, or says which could
/// not be written and why.
[[nodiscard]] std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper,
                                                   const QString& path, const QString& keyPath);

} // namespace lastpick

#include "print/ui/worksheet_pdf.h"

#include "games/matchsticks/pattern.h"
#include "nim/solver.h"
#include "play/coach_text.h"
#include "play/ui/board/board_layout.h"
#include "play/ui/board/game_art.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

constexpr int keyIndent = points(20);
constexpr TextStyle reasonStyle{.size = 8};

/// Each row that the secret splits, as a sum such as "7 = 4 + 2 + 1".
QStringList rowsAsSums(const Position& position)
{
    QStringList sums;
    const Secret secret = secretOf(position);
    for (int row = 0; row < position.rowCount(); ++row) {
        QStringList terms;
        for (const Group& group : secret.groups) {
            if (group.row == row)
                terms << QString::number(group.size);
        }
        if (terms.size() > 1)
            sums << QString::number(position.piecesIn(row)) + " = " + terms.join(" + ");
    }
    return sums.replaceInStrings(" ", "\u00A0");
}

/// Draws the pages of a worksheet, or of its key.
class PuzzlePages {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePages)

public:
    /// The worksheet and the writer must outlive the pages.
    PuzzlePages(const Worksheet& sheet, PageWriter& writer) : m_sheet(sheet), m_writer(writer) {}

    /// Draws a card for each puzzle.
    void drawQuestions()
    {
        constexpr int columns = 2;
        constexpr int lines = 3;
        constexpr int gap = points(12);
        QRect room;
        int index = 0;
        for (const Position& puzzle : m_sheet.puzzles) {
            const int slot = index % (columns * lines);
            if (slot == 0) {
                room = beginPage(tr("First or second, and why?"),
                                 {tr("Name: ______________________________"),
                                  tr("Choose who starts, so that you win however well the other "
                                     "player plays. If you go first, cross out what you take.")});
            }
            const QSize step((room.width() + gap) / columns, (room.height() + gap) / lines);
            const QPoint corner(slot % columns * step.width(), slot / columns * step.height());
            drawCard(++index, puzzle, {room.topLeft() + corner, step - QSize(gap, gap)});
        }
    }

    /// Says who should start each puzzle, with every winning move, and why.
    void drawKey()
    {
        QRect room;
        int number = 0;
        for (const Position& puzzle : m_sheet.puzzles) {
            const QSize reason =
                m_writer.sizeOf(reasonFor(puzzle), reasonStyle, room.width() - keyIndent);
            if (room.height() < points(30) + reason.height()) {
                room = beginPage(tr("Answer key"),
                                 {tr("Every winning move is listed. To play a puzzle, "
                                     "copy its code and paste it into Last Pick.")});
            }
            drawAnswer(++number, puzzle, room);
        }
    }

private:
    /// Starts a page under a title, with the sheet's number in the corner, and returns the room
    /// that is left below some lines of text.
    QRect beginPage(const QString& title, const QStringList& lines)
    {
        QRect room = m_writer.beginPage();
        QRect corner = room.adjusted(0, points(6), 0, 0);
        m_writer.write(title, {18, QFont::Bold}, room);
        //: The number that a worksheet shares with its key.
        m_writer.write(tr("Sheet %1").arg(m_sheet.number), {11, QFont::Bold, Qt::AlignRight},
                       corner);
        for (const QString& line : lines) {
            m_writer.write(line, {}, room);
            room.adjust(0, points(5), 0, 0);
        }
        return room;
    }

    /// Writes one puzzle's entry in the key, with a cage if it is a trap, and moves the room's top
    /// below it.
    void drawAnswer(int number, const Position& puzzle, QRect& room)
    {
        constexpr TextStyle bold{9, QFont::Bold};
        m_writer.drawLine(room);
        QRect margin = room;
        QRect code = room.adjusted(keyIndent, 0, 0, 0);
        QRect moves = room.adjusted(room.width() * 2 / 5, 0, 0, 0);
        code.setRight(moves.left());
        m_writer.write(QString::number(number), bold, margin);
        if (!isWinning(puzzle))
            paintMark(m_writer.painter(), Mark::Cage,
                      QRect(margin.topLeft(), QSize(1, 1) * points(12)), Qt::black);
        m_writer.write(PositionCode::write(puzzle), {.size = bold.size}, code);
        m_writer.write(answersTo(puzzle), bold, moves);
        QRect below(QPoint(code.left(), std::max(code.top(), moves.top())), room.bottomRight());
        m_writer.write(reasonFor(puzzle), reasonStyle, below);
        room.setTop(below.top() + points(1));
    }

    /// Draws one puzzle in its box.
    void drawCard(int number, const Position& puzzle, QRect box)
    {
        m_writer.painter().setPen(QPen(Qt::black, points(0.6)));
        m_writer.painter().drawRoundedRect(box, points(6), points(6));
        box.adjust(points(9), points(7), -points(9), -points(7));
        drawHeading(number, puzzle, box);
        // The rule that turns the game around must not be overlooked.
        const bool lastLoses = puzzle.rules.lastPiece == LastPiece::Loses;
        m_writer.write(RulesText::rules(puzzle.rules), {9, lastLoses ? QFont::Bold : QFont::Normal},
                       box);

        const GameWords& words = wordsOf(puzzle.rules.kind);
        QRect footer = box;
        footer.setTop(box.bottom() - points(80));
        box.setBottom(footer.top() - points(2));
        drawPieces(puzzle, box);
        m_writer.write(words.describe(puzzle), {9, QFont::Bold, Qt::AlignHCenter}, footer);
        drawAnswerLines(words.answerLine(), footer);
    }

    /// Writes a puzzle's number, game and code, and moves the room's top below them.
    void drawHeading(int number, const Position& puzzle, QRect& room)
    {
        constexpr TextStyle bold{11, QFont::Bold};
        //: A puzzle's heading. %1 is its number and %2 its game.
        const QString heading =
            tr("%1. %2").arg(QString::number(number), RulesText::gameName(puzzle.rules.kind));
        const int width = m_writer.sizeOf(heading, bold, room.width()).width();
        // Away from the answer's line, where "take 5" would read as the answer.
        QRect corner = room.adjusted(width + points(8), points(3), 0, 0);
        m_writer.write(heading, bold, room);
        m_writer.write(tr("Code: %1").arg(PositionCode::write(puzzle)),
                       {7, QFont::Normal, Qt::AlignRight}, corner);
        room.setTop(std::max(room.top(), corner.top()));
    }

    /// Draws a puzzle's pieces.
    void drawPieces(const Position& puzzle, const QRect& box)
    {
        const GameWords& words = wordsOf(puzzle.rules.kind);
        TextStyle label{.size = 9};
        const int labelWidth = m_writer.sizeOf(words.rowName(0), label, box.width()).width();
        const BoardLayout layout = layOutBoard({.position = puzzle,
                                                .start = puzzle,
                                                .area = box,
                                                .labelWidth = labelWidth + points(5),
                                                .captionHeight = points(2)});
        label.alignment = layout.labels;
        int row = 0;
        for (QRect lane : layout.lanes)
            m_writer.write(words.rowName(row++), label, lane);
        for (const std::vector<QRect>& pieces : layout.pieces) {
            for (const QRect& piece : pieces)
                paintPieceInInk(m_writer.painter(),
                                {puzzle.rules.kind, 0, PieceLook::leanCount - 1}, piece);
        }
    }

    /// Draws the boxes for first and second, and the lines for the move and the reason.
    void drawAnswerLines(const QString& moveLine, const QRect& room)
    {
        constexpr TextStyle plain{.size = 9};
        constexpr int step = points(17);
        const auto line = [&room](int above) {
            return QRect(room.left(), room.bottom() - (above + 1) * step + points(5), room.width(),
                         step);
        };
        int left = room.left();
        for (const QString& choice : {tr("I go first"), tr("I go second")}) {
            QRect label = line(3);
            m_writer.painter().drawRect(left, label.top() + points(1.5), points(9), points(9));
            label.setLeft(left + points(13));
            m_writer.write(choice, plain, label);
            left += room.width() / 2;
        }
        QRect move = line(2);
        QRect why = line(1);
        m_writer.write(moveLine, plain, move);
        m_writer.write(tr("Why?"), plain, why);
        const int indent = m_writer.sizeOf(tr("Why?"), plain, room.width()).width() + points(4);
        for (QRect blank : {line(1).adjusted(indent, 0, 0, 0), line(0)}) {
            blank.translate(0, points(11));
            m_writer.drawLine(blank);
        }
    }

    /// A puzzle's answer: "Second", or "First" and every winning move, in words and as codes.
    static QString answersTo(const Position& puzzle)
    {
        QStringList moves;
        for (const Move& move : winningMoves(puzzle)) {
            const GameWords& words = wordsOf(puzzle.rules.kind);
            moves << QStringLiteral("%1 (%2)")
                         .arg(words.wordsFor(move).brief(move), words.writeMove(move))
                         .replace(u' ', QChar::Nbsp);
        }
        if (moves.isEmpty())
            return tr("Second");
        //: In an answer key: go first. %1 lists the winning moves.
        return tr("First: %1").arg(moves.join(QStringLiteral("  ·  ")));
    }

    /// Why a puzzle is a trap or its best move wins, with the sums or the pattern that show it.
    static QString reasonFor(const Position& puzzle)
    {
        const GameWords& words = wordsOf(puzzle.rules.kind);
        const bool isTrap = !isWinning(puzzle);
        const Move move = bestMove(puzzle);
        // The advice on a pile without bundles speaks of marks that only the screen has.
        if (secretOf(puzzle).picture == Picture::Traps) {
            return paragraph({isTrap ? words.explain(puzzle) : CoachText::winningMove(puzzle, move),
                              describePattern(puzzle.rules)});
        }
        const Position trap = isTrap ? puzzle : puzzle.after(move);
        QString why = isTrap ? paragraph({words.explain(puzzle), words.legend(puzzle)})
                             : CoachText::winningMove(puzzle, move);
        const QStringList sums = rowsAsSums(trap);
        if (sums.isEmpty() || secretOf(trap).picture == Picture::Plain)
            return why;
        if (isTrap || trap.rowCount() == 1)
            return paragraph({why, RulesText::list(sums)});
        //: %1 is a position such as "3-5-6", and %2 a list of sums such as "3 = 2 + 1 and 5 = 4 +
        //: 1".
        return paragraph(
            {why, tr("The rows are then %1, with %2.").arg(sizesOf(trap), RulesText::list(sums))});
    }

    const Worksheet& m_sheet;
    PageWriter& m_writer;
};

} // namespace

Printout worksheetPrintout(const Worksheet& sheet)
{
    const QString number = QString::number(sheet.number);
    return {.title = "Last Pick " + number,
            .fileName = PuzzlePages::tr("worksheet", "a file's name") + u'-' + number,
            .pages = [sheet](PageWriter& writer) { PuzzlePages(sheet, writer).drawQuestions(); },
            .key = [sheet](PageWriter& writer) { PuzzlePages(sheet, writer).drawKey(); }};
}

} // namespace lastpick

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
constexpr Lettering reasonLettering{.size = 8};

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

} // namespace

void PuzzlePages::drawQuestions()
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

void PuzzlePages::drawKey()
{
    QRect room;
    int number = 0;
    for (const Position& puzzle : m_sheet.puzzles) {
        const QSize reason =
            m_writer.sizeOf(reasonFor(puzzle), reasonLettering, room.width() - keyIndent);
        if (room.height() < points(30) + reason.height()) {
            room =
                beginPage(tr("Answer key"), {tr("Every winning move is listed. To play a puzzle, "
                                                "copy its code and paste it into Last Pick.")});
        }
        drawAnswer(++number, puzzle, room);
    }
}

void PuzzlePages::drawAnswer(int number, const Position& puzzle, QRect& room)
{
    constexpr Lettering bold{9, QFont::Bold};
    m_writer.rule(room);
    QRect margin = room;
    QRect code = room.adjusted(keyIndent, 0, 0, 0);
    QRect moves = room.adjusted(room.width() * 2 / 5, 0, 0, 0);
    code.setRight(moves.left());
    m_writer.write(QString::number(number), bold, margin);
    if (!isWinning(puzzle))
        paintMark(m_writer.painter(), Mark::Cage, QRect(margin.topLeft(), QSize(1, 1) * points(12)),
                  Qt::black);
    m_writer.write(PositionCode::write(puzzle), {.size = bold.size}, code);
    m_writer.write(answersTo(puzzle), bold, moves);
    QRect below(QPoint(code.left(), std::max(code.top(), moves.top())), room.bottomRight());
    m_writer.write(reasonFor(puzzle), reasonLettering, below);
    room.setTop(below.top() + points(1));
}

QRect PuzzlePages::beginPage(const QString& title, const QStringList& lines)
{
    QRect room = m_writer.beginPage();
    QRect corner = room.adjusted(0, points(6), 0, 0);
    m_writer.write(title, {18, QFont::Bold}, room);
    //: The number that a worksheet shares with its key.
    m_writer.write(tr("Sheet %1").arg(m_sheet.number), {11, QFont::Bold, Qt::AlignRight}, corner);
    for (const QString& line : lines) {
        m_writer.write(line, {}, room);
        room.adjust(0, points(5), 0, 0);
    }
    return room;
}

void PuzzlePages::drawCard(int number, const Position& puzzle, QRect box)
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
    QRect foot = box;
    foot.setTop(box.bottom() - points(80));
    box.setBottom(foot.top() - points(2));
    drawTable(puzzle, box);
    m_writer.write(words.describe(puzzle), {9, QFont::Bold, Qt::AlignHCenter}, foot);
    drawAnswerLines(words.answerLine(), foot);
}

void PuzzlePages::drawHeading(int number, const Position& puzzle, QRect& room)
{
    constexpr Lettering bold{11, QFont::Bold};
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

void PuzzlePages::drawAnswerLines(const QString& moveLine, const QRect& room)
{
    constexpr Lettering plain{.size = 9};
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
        m_writer.rule(blank);
    }
}

void PuzzlePages::drawTable(const Position& puzzle, const QRect& box)
{
    const GameWords& words = wordsOf(puzzle.rules.kind);
    Lettering label{.size = 9};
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
            paintPieceInInk(m_writer.painter(), {puzzle.rules.kind, 0, PieceLook::leanCount - 1},
                            piece);
    }
}

QString PuzzlePages::answersTo(const Position& puzzle)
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

QString PuzzlePages::reasonFor(const Position& puzzle)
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
    //: %1 is a table such as "3-5-6", and %2 a list of sums such as "3 = 2 + 1 and 5 = 4 + 1".
    return paragraph(
        {why, tr("The rows are then %1, with %2.").arg(sizesOf(trap), RulesText::list(sums))});
}

QString keyPathFor(const QString& path, const QString& word)
{
    const QString ending = QStringLiteral(".pdf");
    const bool hasEnding = path.endsWith(ending, Qt::CaseInsensitive);
    return path.chopped(hasEnding ? ending.size() : 0) + u'-' + word + ending;
}

std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper, const QString& path,
                                     const QString& keyPath)
{
    const Printable questions = [&](PageWriter& writer) {
        PuzzlePages(sheet, writer).drawQuestions();
    };
    const Printable key = [&](PageWriter& writer) { PuzzlePages(sheet, writer).drawKey(); };
    const QString title = QStringLiteral("Last Pick %1").arg(sheet.number);
    for (const auto& [pages, file] : {std::pair(questions, path), std::pair(key, keyPath)}) {
        if (const std::optional<Failure> failure = savePdf(pages, paperLayout(paper), title, file))
            return failure->about(file);
    }
    return std::nullopt;
}

} // namespace lastpick

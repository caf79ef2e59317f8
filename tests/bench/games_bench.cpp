// The slowest hint and reply of each game, over big tables under both endings.
#include "nim/game_spec.h"
#include "nim/opponent.h"
#include "play/coach_text.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace lastpick;

namespace {

constexpr int tablesPerEnding = 500;

/// The milliseconds for all four steps of a hint and a reply at every level, at the best of three.
double costOf(const Position& table, Dice& dice)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        for (int presses = 1; presses <= 4; ++presses)
            std::ignore = CoachText::hint(hintFor(table, presses), table);
        for (const Level level : levels)
            std::ignore = robotMove(level, table, dice);
        best = std::min(best, timer.nsecsElapsed());
    }
    return static_cast<double>(best) / 1e6;
}

/// The greatest cost among tables with as many rows as the game allows.
double slowestOf(GameKind kind)
{
    const GameSpec& spec = specOf(kind);
    Dice dice(1);
    double slowest = 0;
    for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
        Position table = spec.classicStart;
        table.rules.lastPiece = ending;
        table.rows.assign(spec.rowCount.most, spec.rowSize.most);
        for (int dealt = 0; dealt < tablesPerEnding; ++dealt) {
            slowest = std::max(slowest, table.isOver() ? 0 : costOf(table, dice));
            table.rows = spec.rollRows(spec.rowCount.most, spec.rowSize, dice);
        }
    }
    return slowest;
}

} // namespace

/// Prints a line for each game, with its ratio to a frame of 16 ms.
int main()
{
    QTextStream out(stdout);
    for (const auto& [kind, key] : gameKeys) {
        const double slowest = slowestOf(kind);
        out << key << ": " << slowest << " ms, " << slowest / 16 << " of a frame" << Qt::endl;
    }
}

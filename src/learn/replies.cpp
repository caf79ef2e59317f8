#include "learn/replies.h"

#include "nim/puzzle.h"

#include <algorithm>

namespace lastpick {

std::vector<Question> repliesAfter(const Question& question, const Answer& answer)
{
    const Position& trap = question.table;
    if (question.support != Support::Worked || answer != Answer(GoSecond{}) || isWinning(trap))
        return {};
    // Enough for every move from 1-2-3, and from any pile that a lesson deals.
    constexpr std::size_t mostReplies = 6;
    std::vector<Position> seen;
    std::vector<Question> all;
    for (const Move& move : trap.legalMoves()) {
        const Position left = trap.after(move);
        if (left.isOver() || isAmong(left, seen))
            continue;
        seen.push_back(left);
        all.push_back({left, Ask::WinningMove, Support::Worked, move});
    }
    std::vector<Question> spread(std::min(all.size(), mostReplies));
    for (std::size_t index = 0; index < spread.size(); ++index)
        spread[index] = all[index * all.size() / spread.size()];
    return spread;
}

} // namespace lastpick

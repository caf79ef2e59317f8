#include "nim/hint.h"

#include "nim/solver.h"

#include <algorithm>
#include <span>

namespace lastpick {
namespace {

constexpr std::array stepsToAWin{HintStep::WinExists, HintStep::WhereToLook, HintStep::TheMove,
                                 HintStep::WhyItWorks};
constexpr std::array stepsWithoutAWin{HintStep::NoWin, HintStep::PlayForTime, HintStep::WhyNoWin};

/// The step that so many presses reach.
HintStep stepAfter(int presses, std::span<const HintStep> steps)
{
    const int reached = std::clamp(presses, 1, static_cast<int>(steps.size()));
    return steps[static_cast<std::size_t>(reached - 1)];
}

} // namespace

std::optional<Move> Hint::markedMove() const
{
    return step == HintStep::TheMove || step == HintStep::WhyItWorks ? move : std::nullopt;
}

bool Hint::showsSecret() const
{
    return step == HintStep::WhyItWorks || step == HintStep::WhyNoWin;
}

Hint hintFor(const Position& position, int presses)
{
    if (!isWinning(position))
        return {stepAfter(presses, stepsWithoutAWin), std::nullopt};
    return {stepAfter(presses, stepsToAWin), bestMove(position)};
}

} // namespace lastpick

#include "nim/hint.h"

#include "nim/game_spec.h"
#include "nim/solver.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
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

std::vector<Group> Secret::leftOvers() const
{
    std::vector<Group> found = groups;
    std::erase_if(found, [](const Group& group) { return group.role != GroupRole::LeftOver; });
    std::ranges::sort(found, std::greater{}, &Group::size);
    return found;
}

int bundleSize(const Rules& rules)
{
    return rules.takes.most() + 1;
}

Secret secretOf(const Position& position)
{
    return specOf(position.rules.kind).secretOf(position);
}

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

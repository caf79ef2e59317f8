// Times the Apprentice's training, and finds how many games it needs. See docs/lab.md.

#include "lab/apprentice.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string_view>

using namespace lastpick;

namespace {

/// The middle one of an odd number of values.
double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// How long a new Apprentice takes over 10,000 games, as the median of five seeds.
double trainingMilliseconds(const TrainingSetup& setup, Level level)
{
    std::vector<double> times;
    for (Seed seed = 0; seed < 5; ++seed) {
        Apprentice apprentice(setup.start.rules);
        Dice dice(seed);
        const auto begin = std::chrono::steady_clock::now();
        train(apprentice, setup, level, 10'000, dice);
        const auto end = std::chrono::steady_clock::now();
        times.push_back(std::chrono::duration<double, std::milli>(end - begin).count());
    }
    return medianOf(times);
}

/// Prints the time, and the medians of the losses and games until it is unbeatable.
void measure(std::string_view name, const TrainingSetup& setup, Level level)
{
    std::vector<double> losses;
    std::vector<double> games;
    for (Seed seed = 0; seed < 1001; ++seed) {
        Apprentice apprentice(setup.start.rules);
        Dice dice(seed);
        TrainingReport report;
        int played = 0;
        for (; !report.unbeatableAfter; played += report.unbeatableAfter.value_or(report.games))
            report = train(apprentice, setup, level, 50, dice);
        losses.push_back(apprentice.experience().lost);
        games.push_back(played);
    }
    std::cout << name << ": 10,000 games in " << trainingMilliseconds(setup, level)
              << " ms; unbeatable after " << medianOf(losses) << " losses in " << medianOf(games)
              << " games\n";
}

} // namespace

/// Measures the first setup, the classic game, and the longest and the widest that the Lab allows.
int main()
{
    const TrainingSetup classic{sticks(21), Opener::Apprentice};
    measure("sticks 8, second, Perfect", {}, Level::Perfect);
    measure("sticks 8, second, Random", {}, Level::Random);
    measure("sticks 21, first, Perfect", classic, Level::Perfect);
    measure("sticks 21, first, Random", classic, Level::Random);
    measure("sticks 30 take 2, second, Perfect", {sticks(30, 2)}, Level::Perfect);
    measure("sticks 30 take 9, second, Perfect", {sticks(30, 9)}, Level::Perfect);
    measure("sticks 30 take 9, second, Sharp", {sticks(30, 9)}, Level::Sharp);
}

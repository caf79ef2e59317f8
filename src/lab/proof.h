#pragma once

#include "learn/question.h"
#include "nim/setup.h"

#include <functional>

namespace lastpick {

/// A run of "First or second?" on tables beyond a chart, which shows that its pattern is known.
class Proof {
public:
    /// Guessing gets so many right in a row once in 32 tries.
    static constexpr int goal = 5;

    /// Asks about the first table. The dealer must know more than one.
    explicit Proof(std::function<Position()> deal) : m_deal(std::move(deal)), m_table(m_deal()) {}

    /// What is being asked about, or was just answered.
    [[nodiscard]] const Position& position() const { return m_table; }
    /// Whether that table has had its answer.
    [[nodiscard]] bool isAnswered() const { return m_isAnswered; }
    /// How many answers were right since the latest miss.
    [[nodiscard]] int streak() const { return m_streak; }
    /// Whether those are enough.
    [[nodiscard]] bool isComplete() const { return m_streak == goal; }

    /// Judges the choice of who starts, where side One is the player.
    void answer(Side first);
    /// Goes on to another table.
    void askAgain();
    /// Does that with nothing counted.
    void restart();

private:
    std::function<Position()> m_deal;
    Position m_table;
    int m_streak = 0;
    bool m_isAnswered = false;
};

} // namespace lastpick

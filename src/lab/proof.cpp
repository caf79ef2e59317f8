#include "lab/proof.h"

namespace lastpick {

void Proof::answer(Side first)
{
    const bool shouldGoSecond = isRight({m_table, Ask::FirstOrSecond}, GoSecond{});
    m_streak = shouldGoSecond == (first == Side::Two) ? m_streak + 1 : 0;
    m_isAnswered = true;
}

void Proof::askAgain()
{
    for (const Position answered = m_table; m_table == answered;)
        m_table = m_deal();
    m_isAnswered = false;
}

void Proof::restart()
{
    m_streak = 0;
    askAgain();
}

} // namespace lastpick

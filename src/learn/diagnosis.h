#pragma once

#include "learn/wrong_rule.h"

#include <map>

namespace lastpick {

/// How much likelier the rule makes an answer than guessing does: 0 if it forbids that answer.
[[nodiscard]] double oddsOf(WrongRule rule, const Question& question, const Answer& answer);

/// Watches a player's answers for a wrong rule that explains them.
class Diagnosis {
public:
    /// Takes in a move, or the choice to go second. An answer against a rule clears that rule.
    void observe(const Question& question, const Answer& answer);

    /// The rule that explains the latest misses best, however few they are.
    [[nodiscard]] std::optional<WrongRule> suspect() const;
    /// The suspect, once chance is no longer a fair explanation and no other rule fits as well.
    [[nodiscard]] std::optional<WrongRule> finding() const;
    /// Whether the suspect is sure to get the question wrong, so that its answer tells much.
    [[nodiscard]] bool isTestedBy(const Question& question) const;

private:
    /// What speaks for one rule, since the last answer that spoke against it.
    struct Evidence {
        int misses = 0;  ///< Wrong answers that follow the rule.
        double odds = 1; ///< How much likelier the rule makes the answers than guessing does.
    };

    std::map<WrongRule, Evidence> m_evidence;
};

} // namespace lastpick

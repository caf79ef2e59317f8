#pragma once

#include "learn/lesson.h"
#include "learn/wrong_rule.h"
#include "nim/setup.h"
#include "text/rules_text.h"

#include <QCoreApplication>

namespace lastpick {

/// The sentences about questions and their answers. They speak of bundles and partners only in a
/// lesson whose aid is the groups, so that the early lessons keep the secret.
class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)

public:
    /// The question, in a few words.
    [[nodiscard]] static QString headline(const Question& question);
    /// What the player must be told in order to answer, beyond the table and its rules.
    [[nodiscard]] static Message prompt(const Question& question);
    /// One of the words or numbers to choose from.
    [[nodiscard]] static QString choice(const Question& question, const Answer& answer);
    /// The answer to "First or second?" that lets this side start.
    [[nodiscard]] static QString starter(Side first);
    /// What comes of the player's own answer, right or wrong.
    [[nodiscard]] static Message verdict(const Question& question, const Answer& answer, Aid aid);
    /// The right answer, with its reason.
    [[nodiscard]] static Message solution(const Question& question, Aid aid);
    /// A wrong rule, as a question to the player who seems to follow it.
    [[nodiscard]] static QString wrongRule(const CounterExample& example);
    /// What to do instead of following it.
    [[nodiscard]] static QString remedy(WrongRule rule);

private:
    /// How to fill in the chart, and at the first pile why 0 is marked already.
    static Message chartPrompt(const Position& pile);
    /// The verdict on a move.
    static Message moveVerdict(const Position& table, const Move& move, Aid aid);
    /// A winning move, with its reason.
    static Message winningMove(const Position& table, const Move& move, Aid aid);
    /// What is wrong with the group or the row that the player chose.
    static QString whyNot(const Question& question, int number);
    /// Why whoever must move from a lost table cannot escape.
    static QString whyTrap(const Position& table, Aid aid);
    /// How the computer wins from a won table.
    static QString howComputerWins(const Position& table, Aid aid);
    /// What the rows but one need from that one.
    static QString whatRowsNeed(const Position& table, int row);
    /// Which group to look for, and why that one has no partner.
    static QString whyLone(const Position& table);
    /// The rows' groups as sums or, where they are drawn, what the picture leaves unsaid.
    static QString groupsOf(const Question& question);
    /// One row as the sum of its groups.
    static QString splitOf(const Position& table, int row);
};

} // namespace lastpick

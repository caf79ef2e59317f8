#include "nim/brute_force.h"
#include "nim/positions.h"

#include "nim/hint.h"
#include "nim/match.h"

#include <QTest>

using namespace lastpick;

namespace {

/// The groups in short: "|" starts a row, "!" marks a leftover and "*" the losing piece.
QString sketch(const Position& position)
{
    QStringList words;
    int row = 0;
    for (const Group& group : secretOf(position).groups) {
        for (; row < group.row; ++row)
            words << "|";
        words << QString::number(group.size) + (group.role == GroupRole::LeftOver ? "!" : "")
                     + (group.role == GroupRole::LastOne ? "*" : "");
    }
    return words.join(' ');
}

/// The steps that five presses give.
std::vector<HintStep> fivePresses(const Position& position)
{
    std::vector<HintStep> steps;
    for (int presses = 1; presses <= 5; ++presses)
        steps.push_back(hintFor(position, presses).step);
    return steps;
}

} // namespace

/// Hints, the secret, and the review.
class CoachTest : public QObject {
    Q_OBJECT

private slots:
    /// Each press tells a little more, and the last step repeats.
    void hintsComeInSteps()
    {
        using enum HintStep;
        QCOMPARE(fivePresses(sticks(21)),
                 (std::vector{WinExists, WhereToLook, TheMove, WhyItWorks, WhyItWorks}));
        QCOMPARE(fivePresses(sticks(20)),
                 (std::vector{NoWin, PlayForTime, WhyNoWin, WhyNoWin, WhyNoWin}));
        for (int presses = 1; presses <= 4; ++presses) {
            QCOMPARE(hintFor(sticks(21), presses).markedMove().has_value(), presses >= 3);
            QCOMPARE(hintFor(sticks(21), presses).showsSecret(), presses == 4);
            QCOMPARE(hintFor(sticks(20), presses).showsSecret(), presses >= 3);
        }
    }

    /// A hinted move is legal and wins. In a lost position the hint says so and marks nothing.
    void hintsAreTrue()
    {
        const auto isTrue = [this](const Position& position) {
            const HintStep first = hintFor(position, 1).step;
            const std::optional<Move> marked = hintFor(position, 3).markedMove();
            if (!m_bruteForce.wins(position))
                return first == HintStep::NoWin && !marked;
            return first == HintStep::WinExists && marked
                   && m_bruteForce.isWinningMove(position, *marked);
        };
        QCOMPARE(counterexample(m_positions, isTrue), "");
    }

    /// The grouping is balanced exactly when the player to move is lost.
    void balancedMeansLost()
    {
        const auto agrees = [this](const Position& position) {
            return secretOf(position).isBalanced() != m_bruteForce.wins(position);
        };
        QCOMPARE(counterexample(m_positions, agrees), "");
    }

    /// Every piece is in exactly one group, and the groups come row by row.
    void groupsCoverTheTable()
    {
        const auto covers = [](const Position& position) {
            const std::vector<Group> groups = secretOf(position).groups;
            std::vector<int> rows(position.rows.size());
            for (const Group& group : groups)
                rows.at(group.row) += group.size;
            return rows == position.rows && std::ranges::is_sorted(groups, {}, &Group::row)
                   && std::ranges::count(groups, 0, &Group::size) == 0;
        };
        QCOMPARE(counterexample(m_positions, covers), "");
        for (const LastPiece ending : bothEndings)
            QCOMPARE(counterexample({sticks(0, 3, ending), candy({0, 0}, ending)}, covers), "");
    }

    /// Sticks lie in bundles, and a losing last stick is set aside first.
    void sticksAreBundled()
    {
        QCOMPARE(secretOf(sticks(9)).picture, Picture::Bundles);
        QCOMPARE(sketch(sticks(9)), "4 4 1!");
        QCOMPARE(sketch(sticks(8)), "4 4");
        QCOMPARE(sketch(sticks(14, 5)), "6 6 2!");
        QCOMPARE(sketch(sticks(9, 3, LastPiece::Loses)), "4 4 1*");
        QCOMPARE(sketch(sticks(8, 3, LastPiece::Loses)), "4 3! 1*");
    }

    /// Bundles would be untrue under a take-set, so its secret lists the piles to leave.
    void takeSetsShowTheirTraps()
    {
        const Secret secret = secretOf(sticks(16, {1, 3, 4}));
        QCOMPARE(secret.picture, Picture::Traps);
        QCOMPARE(secret.traps, (std::vector{0, 2, 7, 9, 14, 16}));
        QVERIFY(secret.groups.empty());
        QCOMPARE(hintFor(sticks(13, {1, 3, 4}), 3).markedMove(), (Move{0, 4}));
        QCOMPARE(secretOf(sticks(16, {1, 2})).picture, Picture::Bundles);
    }

    /// Candies lie in groups, and of three of one size only one is left over.
    void candiesFindPartners()
    {
        QCOMPARE(sketch(candy({3, 5, 6})), "2 1 | 4 1 | 4 2");
        QCOMPARE(sketch(candy({3, 5, 7})), "2 1! | 4 1 | 4 2 1");
        QCOMPARE(sketch(candy({1, 1, 15})), "1 | 1 | 8! 4! 2! 1!");
        QCOMPARE(sketch(candy({1, 15})), "1 | 1 14!");
        QCOMPARE(sketch(candy({7, 3, 3, 7})), "7 | 3 | 3 | 7");
        QCOMPARE(sketch(candy({4, 5, 6})), "4 | 4 1! | 4! 2!");
        const Secret secret = secretOf(candy({4, 5, 6}));
        QCOMPARE(std::ranges::count(secret.groups, 4, &Group::size), 3);
        QCOMPARE(secret.leftOvers().front().size, 4);
        QCOMPARE(secret.leftOvers().back().size, 1);
    }

    /// Where the last candy loses, partners give way to odd or even near the end.
    void misereEndingsHaveTheirOwnPictures()
    {
        constexpr LastPiece loses = LastPiece::Loses;
        QCOMPARE(secretOf(candy({1, 2, 2}, loses)).picture, Picture::Partners);
        QCOMPARE(secretOf(candy({1, 1, 2}, loses)).picture, Picture::OneBigRow);
        QCOMPARE(secretOf(candy({1, 1, 1}, loses)).picture, Picture::OddOrEven);
        QCOMPARE(secretOf(candy({1, 1, 1})).picture, Picture::Partners);
        QCOMPARE(sketch(candy({1, 1, 3, 1}, loses)), "1 | 1 | 3! | 1");
        QCOMPARE(sketch(candy({1, 1, 1}, loses)), "1 | 1 | 1*");
        QCOMPARE(sketch(candy({1, 0, 1}, loses)), "1! | | 1*");
    }

    /// Every move from every position gets the verdict that brute force gives.
    void verdictsAgreeWithBruteForce()
    {
        const auto agrees = [this](const Position& position) {
            const std::vector<Move> wins = m_bruteForce.winningMoves(position);
            return std::ranges::all_of(position.legalMoves(), [&](const Move& move) {
                const Verdict verdict = judge(position, move);
                if (wins.empty())
                    return verdict == Verdict::NoWin;
                const bool keepsTheWin = std::ranges::count(wins, move) == 1;
                return verdict == (keepsTheWin ? Verdict::Kept : Verdict::Mistake);
            });
        };
        QCOMPARE(counterexample(m_positions, agrees), "");
    }

    /// In this game the first five moves each give a win away.
    void aWholeGameIsReviewed()
    {
        Game game = gameOf(candy({5, 5, 5}), {{0, 2}, {2, 3}, {0, 3}, {1, 4}, {1, 1}, {2, 2}});
        QStringList tables;
        for (const ReviewedMove& move : review(game)) {
            tables << describe(move.before.after(move.move));
            QCOMPARE(move.verdict, move.ply < 5 ? Verdict::Mistake : Verdict::Kept);
        }
        QCOMPARE(tables.join(' '), "3-5-5 3-5-2 0-5-2 0-1-2 0-0-2 0-0-0");

        const Lineup friends = lineupOf({}, {});
        const Lineup personSecond = lineupOf({Level::Random}, {});
        QCOMPARE(friends.actorAt(game.winnersPly()), Actor::PlayerTwo);
        QCOMPARE(peoplesMistakes(game, friends), (std::vector{0, 1, 2, 3, 4}));
        QCOMPARE(peoplesMistakes(game, personSecond), (std::vector{1, 3}));
        QCOMPARE((Match{.game = game, .lineup = personSecond}).result()->accuracy,
                 (Accuracy{.winnable = 3, .kept = 1}));
        game.seek(2);
        QCOMPARE(std::ssize(review(game)), 2);
    }

    /// A person who never had a win is not blamed.
    void theStoryBlamesOnlyRealMistakes()
    {
        const Game lostAnyway = gameOf(sticks(4), {{0, 1}, {0, 3}});
        QCOMPARE(storyOf(lostAnyway, {}), Story::LostFromTheStart);
        QCOMPARE(Match{.game = lostAnyway}.result()->accuracy, Accuracy{});
        QCOMPARE(storyOf(gameOf(sticks(5), {{0, 2}, {0, 3}}), {}), Story::Mistakes);
        QCOMPARE(storyOf(gameOf(sticks(5), {{0, 1}, {0, 1}, {0, 3}}), {}), Story::Flawless);
        QCOMPARE(storyOf(gameOf(sticks(4), {{0, 1}, {0, 1}, {0, 2}}), {}), Story::Flawless);
    }

private:
    Positions m_positions = assortedPositions();
    BruteForce m_bruteForce;
};

QTEST_APPLESS_MAIN(CoachTest)
#include "coach_test.moc"

#include "nim/solver.h"
#include "play/game_model.h"

#include <QTest>

#include <set>

using namespace lastpick;
using namespace std::chrono_literals;

namespace {

/// The person against Perfect, which begins.
Lineup computerFirst()
{
    return {.first = Side::Two};
}

/// A model whose computer answers without a pause, together with all that it has reported.
struct Table {
    /// Deals the game. The computer moves only while settle() runs.
    explicit Table(const Position& start, const Lineup& lineup = Lineup{}, Seed seed = 1)
        : model({start, lineup}, 0ms, seed)
    {
        QObject::connect(&model, &GameModel::concluded, &model, [this](const Match& match) {
            if (match.result())
                results.push_back(*match.result());
            else if (match.game.isOver())
                friendsWinners.push_back(match.winningSide());
        });
        QObject::connect(&model, &GameModel::changed, &model,
                         [this](Change change) { changes.push_back(change); });
        model.setReplies(Replies::Automatic);
    }

    /// Lets every timer that is due fire, stale ones included.
    static void settle()
    {
        for (int round = 0; round < 5; ++round)
            QCoreApplication::processEvents();
    }

    /// Takes that many pieces from the first row in each turn, and waits for each answer.
    void take(const std::vector<int>& counts)
    {
        for (const int count : counts) {
            QCOMPARE(model.play({0, count}), std::nullopt);
            settle();
        }
    }

    /// Plays the best moves to the end, whatever the answers are.
    void playOut()
    {
        while (model.match().isPersonsTurn())
            take({bestMove(model.position()).count()});
    }

    /// How each reported game ended.
    [[nodiscard]] std::vector<Outcome> outcomes() const
    {
        std::vector<Outcome> all(results.size());
        std::ranges::transform(results, all.begin(), &Result::outcome);
        return all;
    }

    std::vector<Result> results;
    std::vector<Side> friendsWinners;
    std::vector<Change> changes;
    GameModel model;
};

/// A small game of either kind, with any opponent, first mover and win rule.
Setup anySetup(GameKind kind, Dice& dice)
{
    const LastPiece ending = dice.chance(50) ? LastPiece::Wins : LastPiece::Loses;
    Setup setup;
    setup.start = kind == GameKind::Sticks ? sticks(dice.roll({1, 9}), 3, ending)
                                           : candy({dice.roll({1, 3}), dice.roll({0, 3})}, ending);
    setup.lineup.two = dice.pick<Mover>({{}, {Level::Random}, {Level::Perfect}});
    setup.lineup.first = dice.pick<Side>({Side::One, Side::Two});
    return setup;
}

/// Does any one thing to the model, legal or not.
void doAnything(GameModel& model, Dice& dice)
{
    switch (dice.roll({0, 15})) {
    case 0: model.newGame(); break;
    case 1: model.setSetup(anySetup(model.kind(), dice)); break;
    case 2: model.playAgain(); break;
    case 3: model.markHelped(); break;
    case 4: model.undo(); break;
    case 5: model.redo(); break;
    case 6:
    case 7:
    case 8:
    case 9: Table::settle(); break;
    default: model.play({dice.roll({0, model.position().rowCount() - 1}), dice.roll({0, 4})});
    }
}

} // namespace

/// Turns, undo, setup and scoring, without a window.
class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    /// A refused move says why, keeps the turn, and emits nothing.
    void aRefusedMoveChangesNothing()
    {
        Table table(sticks(2));
        const Match before = table.model.match();
        QCOMPARE(table.model.play({0, 0}), MoveError::NothingTaken);
        QCOMPARE(table.model.play({0, 3}), MoveError::NotEnough);
        table.model.playComputerMove();
        Table::settle();
        QCOMPARE(table.model.match(), before);
        QVERIFY(table.changes.empty());
    }

    /// The person cannot move twice, and the computer answers exactly once.
    void turnsAlternate()
    {
        Table table(sticks(21));
        QCOMPARE(table.model.play({0, 2}), std::nullopt);
        QCOMPARE(table.model.play({0, 1}), MoveError::OutOfTurn);
        Table::settle();
        QCOMPARE(table.model.position(), sticks(16));
        QCOMPARE(table.changes, (std::vector{Change::Moved, Change::Moved}));
    }

    /// Nobody moves after the last piece, and the result is out before the change is.
    void theGameEndsOnce()
    {
        Table table(sticks(5));
        table.take({1});
        std::size_t resultsWhenChanged = 0;
        connect(&table.model, &GameModel::changed, this,
                [&] { resultsWhenChanged = table.results.size(); });
        table.playOut();
        QCOMPARE(resultsWhenChanged, 1U);
        QCOMPARE(table.model.play({0, 1}), MoveError::GameOver);
        table.model.playComputerMove();
        QCOMPARE(table.model.match().game.ply(), 3);
        const Result won{.gameId = table.model.match().id,
                         .outcome = Outcome::Won,
                         .accuracy = {.winnable = 2, .kept = 2}};
        QCOMPARE(table.results, std::vector{won});
    }

    /// Where the last piece loses, taking it is a loss.
    void theWinRuleDecidesTheResult()
    {
        Table table(candy({2, 0}, LastPiece::Loses));
        table.take({2});
        table.model.newGame();
        table.take({1});
        QCOMPARE(table.outcomes(), (std::vector{Outcome::Lost, Outcome::Won}));
        QCOMPARE(table.results.front().kind, GameKind::Candy);
    }

    /// The computer waits until its replies are released, and then for its pause.
    void repliesCanBeHeld()
    {
        GameModel model({sticks(21), computerFirst()}, 0ms, 1);
        Table::settle();
        model.setReplies(Replies::Automatic);
        model.setReplies(Replies::Held);
        Table::settle();
        QCOMPARE(model.position(), sticks(21));
        model.setReplies(Replies::Automatic);
        Table::settle();
        QCOMPARE(model.position(), sticks(20));

        GameModel slow({sticks(21), computerFirst()}, 1h, 1);
        slow.setReplies(Replies::Automatic);
        Table::settle();
        QCOMPARE(slow.position(), sticks(21));
    }

    /// Undo takes back the answer too, and Redo plays both again.
    void undoReturnsToThePersonsTurn()
    {
        Table table(sticks(21));
        table.take({2, 1});
        table.model.undo();
        Table::settle();
        QCOMPARE(table.model.position(), sticks(16));
        QCOMPARE(table.model.match().help, Help::Used);
        table.model.undo();
        QVERIFY(!table.model.canUndo());
        table.model.redo();
        QCOMPARE(table.model.position(), sticks(16));
        table.take({3});
        QVERIFY(!table.model.canRedo());
    }

    /// Undo cancels the answer that was due, and Redo asks for it again.
    void undoWorksWhileTheComputerThinks()
    {
        Table table(sticks(21));
        table.model.play({0, 2});
        table.model.undo();
        Table::settle();
        QCOMPARE(table.model.position(), sticks(21));
        table.model.redo();
        Table::settle();
        QCOMPARE(table.model.position(), sticks(16));
    }

    /// With only the computer's move on the list, there is nothing to undo.
    void theComputersOpeningCannotBeUndone()
    {
        Table table(sticks(21), computerFirst());
        Table::settle();
        const Match before = table.model.match();
        QCOMPARE(table.model.position(), sticks(20));
        QVERIFY(!table.model.canUndo());
        table.model.undo();
        table.model.redo();
        QCOMPARE(table.model.match(), before);
    }

    /// The answer to the old game never lands in the new one.
    void aNewGameStartsClean()
    {
        Table table(sticks(21));
        const std::string oldId = table.model.match().id;
        table.model.play({0, 2});
        table.model.markHelped();
        const auto* pause = table.model.findChild<QTimer*>();
        QVERIFY(pause->isActive());
        table.model.newGame();
        QVERIFY(!pause->isActive());
        Table::settle();
        QCOMPARE(table.model.match().game, Game(sticks(21)));
        QCOMPARE(table.model.match().help, Help::None);
        QVERIFY(table.model.match().id != oldId);
        QCOMPARE(table.changes,
                 (std::vector{Change::Moved, Change::HelpChanged, Change::Replaced}));
    }

    /// Undo neither erases a loss nor repeats a win, also after the game is reopened.
    void aGameCountsOnce()
    {
        Table table(sticks(5));
        table.take({2});
        table.model.undo();
        table.model.redo();
        table.model.undo();
        table.playOut();
        QCOMPARE(table.model.match().winner(), Actor::You);
        table.model.undo();
        const Match saved = table.model.match();
        table.model.newGame();
        table.model.load(saved);
        table.playOut();
        QCOMPARE(table.outcomes(), std::vector{Outcome::Lost});
    }

    /// A hint or an undo before the end shows in the result.
    void helpIsReported()
    {
        Table table(sticks(5));
        table.model.markHelped();
        table.playOut();
        table.model.newGame();
        table.take({1});
        table.model.undo();
        table.playOut();
        QCOMPARE(std::ranges::count(table.results, Help::Used, &Result::help), 2);
    }

    /// A game is given up only if the person moved in it, even if that move was undone.
    void aDroppedGameIsGivenUp()
    {
        Table table(sticks(21), computerFirst());
        Table::settle();
        QVERIFY(!table.model.match().isUnfinished());
        table.model.newGame();
        QVERIFY(table.results.empty());
        Table::settle();
        table.take({1});
        table.model.undo();
        QVERIFY(table.model.match().isUnfinished());
        table.model.giveUp();
        QCOMPARE(table.outcomes(), std::vector{Outcome::GivenUp});
    }

    /// A replaced game comes back whole and unhelped, even after several new ones.
    void aNewGameCanBeUndone()
    {
        Table table(sticks(9));
        table.take({1});
        const Match before = table.model.match();
        table.model.newGame();
        table.model.start({sticks(30), computerFirst()});
        Table::settle();
        table.model.undo();
        QCOMPARE(table.model.match(), before);
        table.playOut();
        QCOMPARE(table.outcomes(), std::vector{Outcome::Won});
    }

    /// It is given up by the first move in the new game, and no sooner.
    void aReplacedGameIsGivenUpByTheNextMove()
    {
        Table table(sticks(21));
        table.take({1});
        table.model.newGame();
        QVERIFY(table.results.empty());
        table.take({1});
        QCOMPARE(table.outcomes(), std::vector{Outcome::GivenUp});
        table.model.undo();
        QVERIFY(!table.model.canUndo());
    }

    /// The start goes to the other side after each game that was played, and only then.
    void friendsTakeTurnsToStart()
    {
        Table table(sticks(21));
        table.model.start({sticks(2), {.two = Mover{}}, Starting::InTurns});
        table.model.newGame();
        table.take({2});
        table.model.playAgain();
        table.model.newGame();
        table.take({2});
        table.model.newGame();
        table.take({2});
        QCOMPARE(table.friendsWinners, (std::vector{Side::One, Side::Two, Side::One}));
    }

    /// The secret marks each game that it is shown in, and stays away from one without hints.
    void theSecretCountsAsHelp()
    {
        Table table(sticks(21));
        table.model.setSecretView(SecretView::Shown);
        table.model.newGame();
        QCOMPARE(table.model.match().help, Help::Used);
        table.model.start({.lineup = {.two = Mover{}}, .hints = Hints::Off});
        QCOMPARE(table.model.secretView(), SecretView::Hidden);
        QCOMPARE(table.model.match().help, Help::None);
    }

    /// A setup applies at once until the person moves, and after that to the next game.
    void aResultGoesUnderTheLevelPlayed()
    {
        Table table(sticks(21));
        table.model.setSetup({sticks(5), Lineup{}});
        table.take({1});
        const Setup next{sticks(9), {.two = {Level::Random}}};
        table.model.setSetup(next);
        table.playOut();
        QCOMPARE(table.outcomes(), std::vector{Outcome::Won});
        QCOMPARE(table.results.front().level, Level::Perfect);
        table.model.newGame();
        QCOMPARE(table.model.position(), next.start);
        QCOMPARE(table.model.match().lineup, next.lineup);
    }

    /// Typing 30 passes through 3, which the computer wins unopposed.
    void nothingIsScoredUnlessThePersonMoved()
    {
        Table table(sticks(21), computerFirst());
        table.model.setSetup({sticks(3), computerFirst()});
        Table::settle();
        QVERIFY(table.model.match().game.isOver());
        table.model.setSetup({sticks(30), computerFirst()});
        QCOMPARE(table.model.position(), sticks(30));
        QVERIFY(table.results.empty());
    }

    /// Friends have a tally of their own, undo one move at a time, and never reach the scoreboard.
    void friendsKeepTheirOwnTally()
    {
        Table table(sticks(4), {.two = Mover{}});
        table.take({1, 3});
        table.model.undo();
        QCOMPARE(table.model.position(), sticks(3));
        table.model.redo();
        table.model.newGame();
        table.take({1});
        table.model.newGame();
        table.take({2, 2});
        table.model.newGame();
        table.take({1, 1, 2});
        QCOMPARE(table.friendsWinners, (std::vector{Side::Two, Side::Two, Side::One}));
        QVERIFY(table.results.empty());
    }

    /// Practice counts neither when it ends nor when it is dropped.
    void practiceIsNeverScored()
    {
        Table table(sticks(21));
        const Match practice{.id = "practice", .game = Game(sticks(5))};
        table.model.load(practice);
        table.playOut();
        table.model.load(practice);
        table.take({1});
        table.model.newGame();
        QVERIFY(table.results.empty());
    }

    /// A game that was saved as it ended, before it was counted, counts when it is resumed.
    void anUncountedEndCountsOnLoading()
    {
        Match ended{.id = "ended", .game = Game(sticks(2)), .scoring = Scoring::Underway};
        ended.game.play({0, 2});
        Table table(sticks(21));
        table.model.load(ended);
        QCOMPARE(table.outcomes(), std::vector{Outcome::Won});
    }

    /// One seed gives one game, yet two such games are counted as two.
    void theSeedRepeatsTheMovesButNotTheId()
    {
        const auto played = [](Seed seed) {
            Table table(sticks(100), {.one = {Level::Random}, .two = {Level::Random}}, seed);
            while (!table.model.match().game.isOver())
                table.model.playComputerMove();
            return table.model.match();
        };
        QCOMPARE(played(1).game, played(1).game);
        QVERIFY(played(1).game != played(2).game);
        QVERIFY(played(1).id != played(1).id);
    }

    /// Whatever happens, play never stalls, and each game that the person moved in against the
    /// computer is reported exactly once.
    void aRandomWalkKeepsTheInvariants()
    {
        for (const GameKind kind : gameKinds) {
            Dice dice(11);
            Table table(classicStart(kind));
            std::multiset<std::string> playedIn;
            for (int step = 0; step < 3000; ++step) {
                doAnything(table.model, dice);
                const Match& match = table.model.match();
                const std::string id = match.id;
                if (match.lineup.isAgainstComputer()
                    && match.game.length() > (match.lineup.first == Side::One ? 0 : 1)
                    && !playedIn.contains(id))
                    playedIn.insert(id);
                if (dice.chance(30)) {
                    Table::settle();
                    QVERIFY(match.game.isOver() || match.isPersonsTurn());
                }
            }
            table.model.giveUp();
            std::multiset<std::string> reported;
            for (const Result& result : table.results)
                reported.insert(result.gameId);
            QCOMPARE(reported, playedIn);
            for (const Outcome outcome : {Outcome::Won, Outcome::Lost, Outcome::GivenUp})
                QCOMPARE_GT(std::ranges::count(table.outcomes(), outcome), 0);
        }
    }
};

QTEST_GUILESS_MAIN(GameModelTest)
#include "game_model_test.moc"

#include "app/window_driver.h"
#include "nim/game_spec.h"
#include "nim/solver.h"
#include "play/ui/board/game_art.h"
#include "play/ui/confetti.h"
#include "play/ui/seat.h"
#include "widgets/painting.h"

#include <QAction>
#include <QApplication>
#include <QBitmap>
#include <QListWidget>
#include <QScreen>
#include <QTest>
#include <QVariantAnimation>

using namespace lastpick;

/// Whole games through the real window, and the slips that a player can make in them.
class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    /// No dialog, the rules on the table, the keyboard on the first stick, and no percentage.
    void opensReadyToPlay()
    {
        const WindowDriver driver;
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        QCOMPARE(driver.text("headline"), "Your turn");
        QCOMPARE(driver.text("subline"),
                 "Take 1, 2 or 3 sticks. Whoever takes the last stick wins.");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Stick 1 of 21");
        QCOMPARE(driver.seats(), "Player 1: 0 wins | Perfect: Never slips.");
        QVERIFY(!showsFocus(*QApplication::focusWidget()));
        QVERIFY(!driver.action("undo").isEnabled());
    }

    /// The empty hand says what it is, and End turn waits for a piece.
    void theEmptyHandExplainsItself()
    {
        const WindowDriver driver;
        QCOMPARE(driver.visible<HandStrip>("hand")->caption(), "Your hand");
        QVERIFY(!driver.button("endTurn")->isEnabled());
        driver.clickPiece({0, 0});
        QCOMPARE(driver.visible<HandStrip>("hand")->caption(), "");
        QVERIFY(driver.button("endTurn")->isEnabled());
    }

    /// Every step of a long game is in view on a laptop, with the verdicts too.
    void theWholeTrailIsInView()
    {
        const WindowDriver driver({"sticks 16"});
        driver.resize({1366, 768});
        driver.setUp({"friendCard"});
        const auto isInView = [history = driver.visible<QListWidget>("history")] {
            return history->viewport()->rect().contains(
                history->visualItemRect(history->item(0))
                | history->visualItemRect(history->item(history->count() - 1)));
        };
        while (!driver.shown().isOver()) {
            WindowDriver::key(Qt::Key_1);
            QVERIFY(isInView());
        }
        driver.press("review");
        QVERIFY(isInView());
    }

    /// "Perfect took 3" is one line, even at the very end of the longest row.
    void aCaptionKeepsItsNumber()
    {
        const WindowDriver driver({"sticks 20"});
        driver.resize({1366, 768});
        driver.playByMouse({0, 1});
        const Board& board = driver.board();
        BoardLayout layout = board.boardLayout();
        layout.pieces.front().back().moveRight(board.width()
                                               - artOf(GameKind::Sticks).margins().right());
        QImage image(board.size(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        artOf(GameKind::Sticks)
            .paintCaption({painter, board, board.scene(), layout}, {0, 3}, Qt::white);
        const QRect ink = QRegion(QBitmap::fromImage(image.createAlphaMask())).boundingRect();
        QVERIFY(ink.height() > theme().em(0.6) && ink.height() < theme().em(1.3));
    }

    /// A win and a loss by clicking, with the score after each.
    void playsByMouse()
    {
        const WindowDriver driver;
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
        QCOMPARE(driver.seats(), "Player 1: 1 win · 100% | Perfect: 0 wins · 0%");
        driver.press("playAgain");
        driver.playByMouse({0, 2});
        QCOMPARE(driver.text("note"), "Perfect took 3 sticks.");
        driver.playSingles();
        QCOMPARE(driver.text("headline"), "Perfect wins");
        QCOMPARE(driver.seats(), "Player 1: 1 win · 50% | Perfect: 1 win · 50%");
        QCOMPARE(driver.total().wonWithoutHelp, 1);
    }

    /// Both games to a win with arrows, Space and Enter alone.
    void playsByKeys()
    {
        const WindowDriver driver;
        for (const char* page : {"sticks", "candy"}) {
            driver.shortcut(page);
            for (int turn = 0; turn < 21 && !driver.shown().isEmpty(); ++turn)
                driver.playByKeys(bestMove(driver.shown()));
            QCOMPARE(driver.text("headline"), "You win!");
        }
        QCOMPARE(driver.total().won, 2);
    }

    /// A digit is a whole move in the focused row, from the number pad or with Shift too.
    void digitsMakeWholeMoves()
    {
        const WindowDriver driver({"--level", "perfect", "candy", "0-3-9-9"});
        WindowDriver::key(Qt::Key_2);
        QVERIFY(driver.model().match().game.moveAt(0) == (Move{1, 2}));
        // The reply has emptied that row, so the focus is on the first that has pieces again.
        QCOMPARE(driver.shown(), candy({0, 0, 9, 9}));
        WindowDriver::key(Qt::Key_Down);
        WindowDriver::key(Qt::Key_1, Qt::KeypadModifier);
        QVERIFY(driver.model().match().game.moveAt(2) == (Move{3, 1}));
        WindowDriver::key(Qt::Key_1, Qt::ShiftModifier);
        QCOMPARE(driver.model().match().game.ply(), 6);
    }

    /// A digit plays even when the focus is on a button above the table.
    void digitsFindTheTable()
    {
        const WindowDriver driver({"sticks 11 misere"});
        driver.button("statisticsButton")->setFocus();
        WindowDriver::key(Qt::Key_2);
        QCOMPARE(driver.shown(), sticks(8, 3, LastPiece::Loses));
    }

    /// What the computer took stays on the table and in the history until the person has moved.
    void theReplyStaysVisible()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 2});
        driver.clickPiece({0, 0});
        QVERIFY(driver.scene().board.gone == (Move{0, 3}));
        QCOMPARE(driver.scene().board.caption, "Perfect took 3");
        QCOMPARE(driver.scene().history.steps.back().text, "took 3, left 16");
        driver.model().setReplies(Replies::Held);
        driver.press("endTurn");
        QCOMPARE(driver.scene().board.caption, "You took 1");
    }

    /// The faint shapes of a move stand where its sticks were clicked, and the others stay put.
    void theClickedSticksAreShownAsTaken()
    {
        const WindowDriver driver;
        driver.model().setReplies(Replies::Held);
        const std::vector<QRect> before = driver.board().boardLayout().pieces.front();
        driver.clickPiece({0, 4});
        driver.clickPiece({0, 1});
        driver.press("endTurn");
        const std::vector<QRect> after = driver.board().boardLayout().pieces.front();
        QCOMPARE(std::vector(after.end() - 2, after.end()), (std::vector{before[4], before[1]}));
        QCOMPARE(driver.board().boxOf({0, 1}), before[2]);
        QCOMPARE(driver.board().boxOf({0, 18}), before[20]);
    }

    /// In every game, the last few pieces of the biggest start are bigger, and near the middle.
    void theLastPiecesGrowAndCentre()
    {
        for (const GameKind kind : gameKinds) {
            Position start = classicStart(kind);
            start.rows.assign(start.rows.size() > 3 ? 30 : start.rows.size(),
                              specOf(kind).rowSize.most);
            Board board;
            board.resize(1000, 400);
            board.present({.position = start, .start = start});
            const int widthAtTheStart = board.boxOf({}).width();
            Position end{start.rules, std::vector(start.rows.size(), 0)};
            end.rows.front() = 1;
            board.present({.position = end, .start = start});
            QCOMPARE_GT(board.boxOf({}).width(), 1.5 * widthAtTheStart);
            QCOMPARE_LT(std::abs(board.boxOf({}).center().x() - 500), 100);
        }
    }

    /// The face is the same whether the computer is winning or losing, until the game is over.
    void aFaceBetraysNothing()
    {
        const WindowDriver driver({"sticks 9"});
        std::vector<Avatar> faces;
        for (const int taken : {1, 2}) {
            driver.shortcut("newGame");
            driver.model().setReplies(Replies::Held);
            driver.playByMouse({0, taken});
            faces.push_back(driver.scene().rightSeat.avatar);
            driver.model().playComputerMove();
            faces.push_back(driver.scene().rightSeat.avatar);
        }
        QVERIFY(faces[0] == faces[2] && faces[1] == faces[3]);
        QVERIFY(faces[0].mood == Mood::Thinking && faces[1].mood == Mood::Calm);
        driver.model().setReplies(Replies::Automatic);
        driver.playSingles();
        QVERIFY(driver.scene().rightSeat.avatar.mood == Mood::Won);
    }

    /// A hand may pass through an amount that is no move, and the game ends with a stick left.
    void takeSetsArePlayed()
    {
        const WindowDriver driver({"sticks 9 take 2,4"});
        QCOMPARE(driver.text("subline"), "Take 2 or 4 sticks. Whoever makes the last move wins.");
        WindowDriver::key(Qt::Key_3);
        QCOMPARE(driver.text("note"), "That amount is not allowed. Take 2 or 4 sticks.");
        driver.playByMouse({0, 3});
        QCOMPARE(driver.model().match().game.ply(), 0);
        driver.clickPiece({0, 0});
        driver.press("endTurn");
        QCOMPARE(driver.shown(), sticks(1, {2, 4}));
        QCOMPARE(driver.text("headline"), "Perfect wins");
        QCOMPARE(driver.text("note"), "Perfect took 4 sticks. No allowed move is left.");
        QCOMPARE(driver.total().lost, 1);
    }

    /// Any piece can be taken, and an outline or Esc puts it back.
    void slipsCanBeCorrected()
    {
        const WindowDriver driver;
        driver.clickPiece({0, 4});
        driver.clickPiece({0, 15});
        QVERIFY(driver.board().pieces().at({0, 4})->isTaken());
        QCOMPARE(driver.board().hand().count(), 2);
        driver.clickPiece({0, 4});
        QCOMPARE(driver.board().hand().count(), 1);
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(driver.board().hand().count(), 0);
        QCOMPARE(driver.model().match().game.ply(), 0);
    }

    /// A drag takes all that it crosses, stops at the limit, and does not end the turn.
    void draggingTakesSeveral()
    {
        const WindowDriver driver;
        driver.drag({0, 0}, {0, 6});
        QCOMPARE(driver.board().hand().count(), 3);
        QCOMPARE(driver.text("note"), "You can take at most 3 sticks in one turn.");
        driver.drag({0, 1}, {0, 5});
        QCOMPARE(driver.board().hand().count(), 1);
        driver.shortcut("candy");
        driver.shortcut("secret");
        driver.drag({1, 0}, {1, 2});
        QVERIFY(driver.board().hand() == (Move{1, 3}));
        driver.drag({1, 0}, {1, 1});
        QVERIFY(driver.board().hand() == (Move{1, 5}));
        QCOMPARE(driver.model().match().game.ply(), 0);
    }

    /// Each illegal attempt names its cause and changes nothing.
    void refusalsSayWhy()
    {
        const WindowDriver driver({"candy 2-3"});
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.text("note"), "Take at least one candy.");
        WindowDriver::key(Qt::Key_3);
        QCOMPARE(driver.text("note"), "Row 1 has only 2 candies.");
        driver.clickPiece({0, 0});
        driver.clickPiece({1, 0});
        QVERIFY(driver.text("note").startsWith("One row per turn."));
        QVERIFY(driver.board().hand() == (Move{0, 1}));

        driver.model().setReplies(Replies::Held);
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.text("headline"), "Perfect is thinking…");
        driver.clickPiece({1, 0});
        WindowDriver::key(Qt::Key_1);
        QCOMPARE(driver.text("note"), "Wait a moment: it is the computer's turn.");
        QCOMPARE(driver.board().hand().count(), 0);
        QCOMPARE(driver.shown(), candy({1, 3}));
    }

    /// The text and the ending follow the rule in force, and a losing last piece waits for End
    /// turn.
    void misereIsStatedAndPlayed()
    {
        const WindowDriver driver({"sticks 1 take 5 misere"});
        QCOMPARE(driver.text("subline"), "Take 1 to 5 sticks. Whoever takes the last stick loses.");
        driver.clickPiece({0, 0});
        QCOMPARE(driver.text("headline"), "Your turn");
        driver.press("endTurn");
        QCOMPARE(driver.text("headline"), "Perfect wins");
        WindowDriver::key(Qt::Key_1);
        QCOMPARE(driver.model().match().game.ply(), 1);
    }

    /// Undo returns to the person's turn, and no ending after the first is counted.
    void undoNeitherErasesNorRepeats()
    {
        const WindowDriver driver({"sticks 5"});
        driver.playByMouse({0, 3});
        driver.press("undo");
        QCOMPARE(driver.shown(), sticks(5));
        driver.press("redo");
        QCOMPARE(driver.text("headline"), "Perfect wins");
        driver.shortcut("undo");
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
        QCOMPARE(driver.text("aside"), "A game counts only the first time it ends.");
        QCOMPARE(driver.total().lost, 1);
        QCOMPARE(driver.total().won, 0);
    }

    /// With only the computer's move on the table there is nothing to take back.
    void undoIsOffBeforeThePersonMoves()
    {
        const WindowDriver driver({"--first", "computer"});
        QCOMPARE(driver.shown(), sticks(20));
        QVERIFY(!driver.button("undo")->isEnabled());
    }

    /// New game in the middle of a pause, an animation, a hint or a half-made move starts clean.
    void newGameStartsClean()
    {
        const WindowDriver driver({}, Pace::Relaxed);
        WindowDriver::key(Qt::Key_2);
        driver.shortcut("newGame");
        QVERIFY(!driver.model().findChild<QTimer*>()->isActive());
        QCOMPARE(driver.model().match().game.ply(), 0);
        for (int press = 0; press < 3; ++press)
            driver.shortcut("hint");
        driver.clickPiece({0, 0});
        driver.press("newGame");
        QCOMPARE(driver.board().hand().count(), 0);
        QVERIFY(!driver.board().scene().marked);
        QCOMPARE(driver.total().givenUp + driver.total().played(), 0);
    }

    /// Two buttons bring the old game back. Only a move gives it up, and the pieces stay put.
    void newGameCanBeUndone()
    {
        WindowDriver driver;
        driver.playByMouse({0, 1});
        for (const char* wayBack : {"undo", "goBack"}) {
            driver.press("newGame");
            QCOMPARE(driver.shown(), sticks(21));
            driver.start();
            driver.press(wayBack);
            QCOMPARE(driver.shown(), sticks(19));
            QCOMPARE(driver.scene().aside, "");
        }
        driver.press("newGame");
        QCOMPARE(driver.total().givenUp, 0);
        QCOMPARE(driver.scene().aside, "This game has replaced an unfinished one.");
        const QRect place = driver.board().geometry();
        driver.playByMouse({0, 1});
        QCOMPARE(driver.total().givenUp, 1);
        QCOMPARE(driver.scene().aside, "");
        QCOMPARE(driver.board().geometry(), place);
    }

    /// A win over Perfect is always worth confetti, but only while motion is on.
    void praiseFitsTheFeat()
    {
        const WindowDriver driver({"sticks 2"}, Pace::Relaxed);
        const auto celebrates = [&] {
            driver.model().newGame();
            driver.model().play({0, 2});
            return driver.visible<Confetti>({}) != nullptr;
        };
        QVERIFY(celebrates());
        QVERIFY(celebrates());
        driver.action("motion").trigger();
        QVERIFY(!celebrates());
        QCOMPARE(driver.total().won, 3);
    }

    /// An animation repaints only parts of the board, and must leave nothing of itself behind.
    void animationsLeaveNoTrace()
    {
        const WindowDriver driver({"--level", "perfect", "candy 3-5-7"}, Pace::Relaxed);
        driver.model().setReplies(Replies::Held);
        driver.shortcut("secret");
        driver.playByMouse({2, 3});
        driver.model().playComputerMove();
        const QRect area(driver.board().mapTo(&driver.window(), QPoint()), driver.board().size());
        const auto isClean = [&] {
            const QImage shown =
                driver.window().screen()->grabWindow(driver.window().winId()).copy(area).toImage();
            const QImage fresh = driver.window().grab(area).toImage();
            return shown.convertToFormat(fresh.format()) == fresh;
        };
        auto* animation = driver.board().findChild<QVariantAnimation*>();
        for (int step = 1; step <= 10; ++step) {
            animation->setCurrentTime(animation->duration() * step / 10);
            WindowDriver::settle();
        }
        QCOMPARE(animation->state(), QAbstractAnimation::Stopped);
        QVERIFY(isClean());
    }

    /// Two friends play the published game, keep a tally, take turns to start, and score nothing.
    void friendsKeepATally()
    {
        const WindowDriver driver({"candy 5-5-5"});
        driver.setUp({"friendCard"});
        QCOMPARE(driver.text("headline"), "Player 1's turn");
        for (const Move& move : {Move{0, 2}, {2, 3}, {0, 3}, {1, 4}, {1, 1}, {2, 2}})
            driver.playByMouse(move);
        QCOMPARE(driver.text("headline"), "Player 2 wins!");
        QCOMPARE(driver.seats(), "Player 1: 0 wins · 0% | Player 2: 1 win · 100%");
        QCOMPARE(driver.visible<QListWidget>("history")->item(2)->text(),
                 "Player 2 took 3 candies from row 3. The rows hold 3, 5 and 2.");
        QCOMPARE(driver.total().played(), 0);
        driver.press("playAgain");
        QCOMPARE(driver.text("headline"), "Player 2's turn");
    }

    /// A friend sits under their own name, the unnamed first player too.
    void friendsSitUnderTheirNames()
    {
        const WindowDriver driver({"--player", "Ada & %1"});
        const std::string first = driver.session().roster().playerOne().id.toStdString();
        for (const auto& [id, name] : {std::pair{first, "Player 1"}, {"", "Guest"}}) {
            driver.model().start({.lineup = {.two = {.friendId = id}}});
            QCOMPARE(driver.text("headline"), "Ada & %1's turn");
            QCOMPARE(driver.scene().rightSeat.name, name);
        }
    }

    /// A game, with the pieces in its hand, is as it was after a look at the other pages.
    void eachGameKeepsItsState()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 1});
        driver.clickPiece({0, 3});
        driver.shortcut("candy");
        driver.playByMouse({0, 5});
        driver.shortcut("learn");
        driver.shortcut("sticks");
        QCOMPARE(driver.shown(), sticks(19));
        QCOMPARE(driver.board().hand().count(), 1);
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"

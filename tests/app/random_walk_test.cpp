#include "app/window_driver.h"
#include "play/ui/match_scene.h"
#include "text/play_text.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

#include <map>

using namespace lastpick;

namespace {

/// Does random things to a window, and keeps its own account of what the score must be.
class Walker : public QObject {
public:
    /// Starts a window.
    Walker(Seed seed, Pace pace) : m_dice(seed), m_driver({"sticks 9"}, pace) { watchGames(); }

    /// Does one random thing.
    void step()
    {
        const int roll = m_dice.roll({1, 100});
        if (QApplication::activeModalWidget() != nullptr)
            QApplication::activeModalWidget()->close();
        else if (roll <= 45)
            touchTable();
        else if (roll <= 65)
            clickAnyButton();
        else if (roll <= 80)
            triggerAnyAction();
        else if (roll <= 88)
            changeAnyField();
        else
            changeSurroundings();
        WindowDriver::settle();
    }

    /// Checks that the pieces, the hand and the focus agree with the scene.
    void checkTable() const
    {
        const QWidget* focus = m_driver.window().focusWidget();
        QVERIFY(focus != nullptr && focus->isVisible() && focus->isEnabled());
        if (m_driver.visible<Board>("board") == nullptr)
            return;
        const Board& board = m_driver.board();
        const Position position = m_driver.shown();
        int visiblePieces = 0;
        for (const PieceButton* piece : board.findChildren<PieceButton*>())
            visiblePieces += piece->isVisibleTo(&board) ? 1 : 0;
        QCOMPARE(visiblePieces, position.piecesLeft());
        for (int row = 0; row < position.rowCount(); ++row) {
            for (int index = 0; index < position.piecesIn(row); ++index)
                QVERIFY(board.rect().contains(board.boxOf({row, index})));
        }
        QVERIFY(board.hand().count() == 0
                || (board.scene().isPlayable() && position.mayHold(board.hand())));
        QVERIFY(!m_driver.text("headline").isEmpty());
        QVERIFY(!m_driver.text("note").contains(u'%'));
    }

    /// Checks that the page agrees with its model, and the scoreboard with the games seen to end.
    void checkGame() const
    {
        const auto wins =
            std::ranges::count(m_firstWinners, Actor::You, &Winners::value_type::second);
        QCOMPARE(m_driver.total().won, wins);
        QCOMPARE(m_driver.total().played(), std::ssize(m_firstWinners));
        if (!m_driver.window().pages().gamePage() || !m_driver.window().pages().isEnabled())
            return;
        const GameModel& model = m_driver.model();
        QCOMPARE(m_driver.visible<QListWidget>("history")->count(), model.match().game.ply() + 1);
        QCOMPARE(m_driver.action("undo").isEnabled(), model.canUndo());
        if (model.match().game.isOver())
            return;
        QCOMPARE(m_driver.shown(), model.position());
        QCOMPARE(m_driver.text("headline"),
                 PlayText::status(model.match(), namesIn(m_driver.scene())));
        QCOMPARE(m_driver.board().scene().isPlayable(), model.match().isPersonsTurn());
    }

    /// How many games were seen to count.
    [[nodiscard]] std::size_t gamesCounted() const { return m_firstWinners.size(); }

private:
    using Winners = std::map<std::string, Actor>;

    /// Notes the first ending of each game in which a person faced the computer and moved.
    void watchGames()
    {
        for (const GameKind kind : gameKinds) {
            const GameModel& model = m_driver.session().player().model(kind);
            connect(&model, &GameModel::changed, this, [this, &model] {
                const Match& match = model.match();
                if (match.game.isOver()
                    && match.game.length() > (match.lineup.first == Side::One ? 0 : 1)
                    && match.lineup.isAgainstComputer() && !match.id.empty())
                    m_firstWinners.try_emplace(match.id, match.winner());
            });
        }
    }

    /// Any of the visible widgets of a class, or null.
    template <typename Widget>
    Widget* anyVisible()
    {
        const QList<Widget*> children = m_driver.window().findChildren<Widget*>();
        std::vector widgets(children.begin(), children.end());
        std::erase_if(widgets, [this](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled()
                   || widget->window() != &m_driver.window()
                   || widget->inherits("lastpick::PieceButton")
                   || widget->inherits("lastpick::PlayerChip");
        });
        return widgets.empty() ? nullptr : m_dice.pick(widgets);
    }

    /// Any place on the board that has a piece. There must be one.
    Place anyPlace()
    {
        const PieceRows& pieces = m_driver.board().pieces();
        return m_dice.pick(pieces.all())->place();
    }

    /// Clicks, drags or types on the table.
    void touchTable()
    {
        if (m_driver.visible<Board>("board") == nullptr || m_driver.shown().isEmpty()
            || m_dice.chance(65)) {
            WindowDriver::key(
                m_dice.pick<Qt::Key>({Qt::Key_1, Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_3,
                                      Qt::Key_7, Qt::Key_0, Qt::Key_Return, Qt::Key_Escape,
                                      Qt::Key_Up, Qt::Key_Down, Qt::Key_Right, Qt::Key_Tab}));
        } else if (const Place place = anyPlace(); m_dice.chance(50)) {
            m_driver.clickPiece(place);
        } else {
            m_driver.drag(place, anyPlace());
        }
    }

    /// Clicks a button, or a line of a list.
    void clickAnyButton()
    {
        const auto* list = anyVisible<QListWidget>();
        if (list && list->count() > 0 && m_dice.chance(20))
            m_driver.clickLine(list->objectName(), m_dice.roll({0, list->count() - 1}));
        else
            WindowDriver::click(anyVisible<QAbstractButton>());
    }

    /// Triggers a menu entry other than Quit.
    void triggerAnyAction()
    {
        QApplication::clipboard()->setText(
            m_dice.pick<QString>({"sticks 6", "sticks 8 take 2,3", "sticks 4 take 2 misere",
                                  "candy 0-2-3", "candy 1-1-2-3 misere", "candy 99"}));
        const auto actions = m_driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly);
        QAction* action = m_dice.pick(std::vector(actions.begin(), actions.end()));
        // Another player would have another score than the one that is being checked.
        if (!QStringList{"quitAction", "playersAction", "teacherAction"}.contains(
                action->objectName()))
            action->trigger();
    }

    /// Types in a field or, without one on show, heads back to a game.
    void changeAnyField()
    {
        if (auto* field = anyVisible<QLineEdit>())
            WindowDriver::type(field, QString::number(m_dice.roll({0, 12})));
        else
            m_driver.shortcut("sticks");
    }

    /// Lets the computer move, or changes the size, the language or the colours, or restarts.
    void changeSurroundings()
    {
        const int roll = m_dice.roll({1, 12});
        if (roll == 1) {
            m_driver.window().resize(m_dice.roll({800, 1400}), m_dice.roll({480, 900}));
        } else if (roll == 2) {
            m_driver.appearance().setLanguage(
                m_dice.pick(std::vector(languages.begin(), languages.end())));
        } else if (roll == 3) {
            m_driver.appearance().setColours(static_cast<ColourChoice>(m_dice.roll({0, 2})));
        } else if (roll == 4) {
            m_driver.start();
            watchGames();
        } else {
            m_driver.model().playComputerMove();
        }
    }

    Dice m_dice;
    Winners m_firstWinners;
    WindowDriver m_driver;
};

} // namespace

/// Whatever is done to the window, in whatever order, it stays in step with its games.
class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    /// Walks with instant replies, and with pauses and animations to interrupt.
    void invariantsHold_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isInstant");
        const int first = qEnvironmentVariableIntValue("LASTPICK_WALK_SEED");
        QTest::newRow("instant") << first + 1 << true;
        QTest::newRow("relaxed") << first + 2 << false;
    }

    /// Checks everything after every step.
    void invariantsHold()
    {
        QFETCH(const int, seed);
        QFETCH(const bool, isInstant);
        Walker walker(seed, isInstant ? Pace::Instant : Pace::Relaxed);
        for (int step = 0; step < 1200; ++step) {
            walker.step();
            walker.checkTable();
            walker.checkGame();
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QStringLiteral("At step %1").arg(step)));
        }
        QVERIFY(!isInstant || walker.gamesCounted() > 0);
    }
};

QTEST_MAIN(RandomWalkTest)
#include "random_walk_test.moc"

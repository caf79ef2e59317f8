// Measures the window at work:
//     window_bench frames         the cost of a frame of the largest tables at 1920x1080, in motion
//     window_bench clicks         from a click to its painted frame, on the same tables
//     window_bench games [COUNT]  resident memory over COUNT games (10,000 by default)
// Frames need a screen of that size, and each is timed up to its flush to the window system.

#include "app/launch.h"
#include "learn/ui/round_view.h"
#include "nim/solver.h"
#include "play/ui/board/board.h"
#include "play/ui/game_view.h"
#include "text/codes.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>
#include <QWindow>

#include <algorithm>
#include <utility>

using namespace lastpick;

namespace {

constexpr QSize fullScreen(1920, 1080);

/// Times the work of each frame: the timer that moves things, and the repaint that follows.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    /// Delivers an event, and notes its time if it is part of a frame.
    bool notify(QObject* receiver, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        QElapsedTimer timer;
        timer.start();
        const bool isHandled = QApplication::notify(receiver, event);
        if (type == QEvent::Timer || type == QEvent::UpdateRequest)
            m_work += static_cast<double>(timer.nsecsElapsed()) / 1e6;
        if (type == QEvent::UpdateRequest)
            m_frames.push_back(std::exchange(m_work, 0));
        return isHandled;
    }

    /// The milliseconds of each frame since the last call, from quickest to slowest.
    std::vector<double> takeFrames()
    {
        std::ranges::sort(m_frames);
        m_work = 0;
        return std::exchange(m_frames, {});
    }

private:
    std::vector<double> m_frames;
    double m_work = 0;
};

/// Runs the event loop for a while.
void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Prints the frames of a scene, with their median as a ratio to a yardstick, and returns it.
double report(const QString& scene, const std::vector<double>& frames, double yardstick)
{
    const double median = frames.at(frames.size() / 2);
    QTextStream out(stdout);
    out << scene.leftJustified(40) << Qt::fixed << qSetRealNumberPrecision(2) << frames.size()
        << " frames, median " << median << " ms, 99% " << frames.at(frames.size() * 99 / 100)
        << " ms, most " << frames.back() << " ms, ratio "
        << (yardstick > 0 ? median / yardstick : 1) << '\n';
    return median;
}

/// The yardstick: an empty window of the same size, repainted whole.
double measureEmptyWindow(TimedApplication& application)
{
    QWidget empty;
    empty.resize(fullScreen);
    empty.show();
    runFor(300);
    application.takeFrames();
    for (int frame = 0; frame < 100; ++frame) {
        empty.update();
        runFor(16);
    }
    return report("an empty window", application.takeFrames(), 0);
}

/// Puts a game on its table, with or without the secret.
GameModel& deal(MainWindow& window, const Setup& setup, SecretView view)
{
    window.pages().turnTo(setup.start.rules.kind);
    window.pages().model().start(setup);
    window.pages().model().setSecretView(view);
    return window.pages().model();
}

/// Clicks the middle of a widget, and returns the milliseconds until all that follows is painted.
double timeClick(const QWidget& widget)
{
    QWidget* top = widget.window();
    const QPointF point = widget.mapTo(top, widget.rect().center());
    QElapsedTimer timer;
    timer.start();
    for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent click(type, point, top->mapToGlobal(point), Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
        QApplication::sendEvent(top->windowHandle(), &click);
    }
    QApplication::sendPostedEvents();
    QApplication::sendPostedEvents(top, QEvent::UpdateRequest);
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Takes three pieces and ends the turn, again and again, and returns the time of each click.
std::vector<double> timeTurns(MainWindow& window, const Setup& setup, SecretView view)
{
    std::vector<double> times;
    while (times.size() < 300) {
        const GameModel& model = deal(window, setup, view);
        const auto* board = window.pages().page().findChild<Board*>();
        const auto* endTurn = window.pages()
                                  .page()
                                  .findChild<QWidget*>("mainActions")
                                  ->findChildren<QAbstractButton*>()
                                  .last();
        runFor(100);
        for (int turn = 0; turn < 5; ++turn) {
            for (int click = 0; click < 4; ++click) {
                const int row = turn % model.position().rowCount();
                times.push_back(
                    timeClick(click < 3 ? *board->pieces().at({row, click}) : *endTurn));
                runFor(40); // The next click cuts the animation short, as a quick player's does.
            }
        }
    }
    std::ranges::sort(times);
    return times;
}

/// Times clicks on the usual table and the largest ones, plain and regrouped.
void measureClicks(TimedApplication& application, MainWindow& window)
{
    const double yardstick = measureEmptyWindow(application);
    window.resize(fullScreen);
    for (const SecretView view : {SecretView::Hidden, SecretView::Shown}) {
        for (const Position& start :
             {sticks(21), sticks(100, 9), candy({15, 15, 15, 15, 15, 15})}) {
            report(PositionCode::write(start) + (view == SecretView::Shown ? ", secret" : ""),
                   timeTurns(window, {start, {.two = {}}}, view), yardstick);
        }
    }
}

/// Plays a round of a lesson with a slip and a rewind, and returns its frames.
std::vector<double> timeRound(TimedApplication& application, MainWindow& window,
                              const QString& lesson)
{
    window.pages().openLesson(lesson);
    LessonRun& run = window.findChild<RoundView*>()->run();
    runFor(500);
    application.takeFrames();
    while (run.stage() != Stage::Won) {
        const std::vector<Move> moves = run.position().legalMoves();
        if (const std::optional<Command> yellow = run.bestCommand())
            run.run(*yellow);
        else
            run.play(run.isForAStar() ? moves.at(1) : bestMove(run.position()));
        runFor(run.stage() == Stage::RobotsTurn ? 2700 : 1000);
    }
    return application.takeFrames();
}

/// Plays the first moves of the largest tables, plain and regrouped, then a win, and then rounds.
void measureFrames(TimedApplication& application, MainWindow& window)
{
    const double yardstick = measureEmptyWindow(application);
    window.resize(fullScreen);
    for (const SecretView view : {SecretView::Hidden, SecretView::Shown}) {
        for (const Position& start :
             {sticks(100, 9), candy({15, 15, 15, 15, 15, 15}), sticks(9, 9)}) {
            GameModel& model = deal(window, {start, {}}, view);
            runFor(500);
            application.takeFrames();
            for (int turn = 0; turn < 2 && !model.play({turn % start.rowCount(), 9}); ++turn)
                runFor(1700);
            report(PositionCode::write(start) + (view == SecretView::Shown ? ", secret" : "")
                       + (model.match().game.isOver() ? ", win" : ""),
                   application.takeFrames(), yardstick);
        }
    }
    for (const QString lesson : {"big-piles", "any-position"})
        report("a round of " + lesson, timeRound(application, window, lesson), yardstick);
}

/// This process's resident memory in megabytes, or 0 where there is no /proc to tell it.
double residentMemory()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(text).captured(1).toDouble() * 1024 / 1e6;
}

/// Plays scored games of both kinds in the window, each move drawn and saved.
void measureMemory(MainWindow& window, const Scoreboard& scoreboard, int games)
{
    Dice dice(1);
    double first = 0;
    for (int game = 1; game <= games; ++game) {
        window.pages().turnTo(game % 2 == 0 ? PageId::Sticks : PageId::Candy);
        GameModel& model = window.pages().model();
        model.newGame();
        while (!model.match().game.isOver()) {
            model.play(robotMove(Level::Sharp, model.position(), dice));
            runFor(0);
        }
        if (game % std::max(1, games / 10) == 0) {
            first = first > 0 ? first : residentMemory();
            QTextStream(stdout) << scoreboard.scores().tally({}).played()
                                << " games: " << residentMemory() << " MB, ratio "
                                << residentMemory() / first << '\n';
        }
    }
}

} // namespace

/// Runs the measurement that the arguments name.
int main(int argc, char* argv[])
{
    TimedApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString measurement = arguments.value(1, "frames");
    const QTemporaryDir folder;
    QStringList flags{"lastpick", "--seed", "1", "--lang", "en", "--data-dir", folder.path()};
    if (measurement == "games")
        flags << "--no-delay";
    const Launch launch(flags, Desktop::Present);
    if (measurement == "games")
        measureMemory(*launch.window(), launch.session().player().scoreboard(),
                      arguments.value(2, "10000").toInt());
    else if (measurement == "clicks")
        measureClicks(application, *launch.window());
    else
        measureFrames(application, *launch.window());
}

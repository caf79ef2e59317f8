// Shows what the stored files cost as games add up:
//     scoreboard_bench [FOLDER]
// It fills data folders with 100, 1,000 and 10,000 games, and one with ten classes of 30 who have
// 1,000 each. Each figure is a median, over fresh sessions. With FOLDER, the data folders stay in
// it.

#include "play/scoreboard.h"
#include "school/class_report.h"

#include "store/result_line.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>

using namespace lastpick;

namespace {

constexpr int rounds = 21;

/// A result of any game, level and outcome.
Result anyResult(Dice& dice)
{
    return {.gameId = beginMatch({}).id,
            .kind = gameKinds.at(dice.roll({0, 1})),
            .level = levels.at(dice.roll({0, 3})),
            .outcome = dice.chance(50) ? Outcome::Won : Outcome::Lost,
            .accuracy = {5, dice.roll({0, 5})}};
}

/// Gives whoever is playing so many games.
void fill(Session& session, int games, Dice& dice)
{
    Facts facts;
    for (qint64 stamp = QDateTime::currentMSecsSinceEpoch() - games; facts.size() < games;
         ++stamp) {
        const Result result = anyResult(dice);
        facts.insert(resultKey(result).path, {stamp, resultValue(result)});
    }
    session.player().folder().add({facts});
    session.flush();
}

/// How long some work takes, in milliseconds.
double timeOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The middle one of some samples.
double median(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

/// The times to open a folder, to count a result on the window's thread, and to save it.
std::array<double, 3> measurePlayer(const QString& path, int games, Dice& dice)
{
    std::array<std::vector<double>, 3> samples;
    for (int round = 0; round < rounds; ++round) {
        std::optional<Session> session;
        samples[0].push_back(timeOf([&] { session.emplace(SessionOptions{path}).flush(); }));
        if (session->player().scoreboard().scores().tally({}).played() != games + round)
            qFatal("The scoreboard does not hold the games that were recorded.");
        // The first result also copies the facts that were shared with the reading thread.
        samples[1].push_back(
            timeOf([&] { session->player().scoreboard().record(anyResult(dice)); }));
        samples[2].push_back(timeOf([&] { session->flush(); }));
    }
    return {median(samples[0]), median(samples[1]), median(samples[2])};
}

/// The time to open one of ten classes.
double measureClass(const QString& path, Dice& dice)
{
    Session school({.dataFolder = path, .mode = Mode::Terminal});
    for (int pupil = 0; pupil < 300; ++pupil) {
        const QString className = QString("Class %1").arg(pupil / 30);
        Classes(school.roster()).findOrAdd(className);
        school.playAs({QString("Pupil %1").arg(pupil), className});
        fill(school, 1000, dice);
    }
    std::vector<double> samples(rounds);
    std::ranges::generate(samples, [&] {
        return timeOf([&] {
            Session teacher({path});
            const Classes classes(teacher.roster());
            ClassReport report(teacher, classes.pupils(classes.list().first().id));
            teacher.flush();
            if (report.pupils().size() != 30 || !report.pupils().last().isWhole())
                qFatal("The class was not read.");
        });
    });
    return median(samples);
}

} // namespace

/// Runs the benchmark.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QDir place(QCoreApplication::arguments().value(1, scratch.path()));
    if (!place.mkpath("."))
        qFatal("The folder cannot be made.");
    Dice dice(1);
    QTextStream out(stdout);
    out << Qt::fixed << qSetRealNumberPrecision(2) << "games\topen\tcount\tsave (ms)\n";
    for (const int games : {100, 1000, 10'000}) {
        const QString path = place.filePath(QString::number(games));
        fill(*std::make_unique<Session>(SessionOptions{path}), games, dice);
        const auto [open, count, save] = measurePlayer(path, games, dice);
        out << games << '\t' << open << '\t' << count << '\t' << save << Qt::endl;
    }
    out << "One class of ten: " << measureClass(place.filePath("class"), dice) << " ms\n";
}

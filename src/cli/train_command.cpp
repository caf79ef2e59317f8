#include "cli/train_command.h"

#include "cli/console.h"
#include "nim/game_spec.h"
#include "text/codes.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {

ExitStatus TrainCommand::run(const Request& request, Console& console)
{
    const Expected<TrainingSetup> setup = readDrill(request);
    const Expected<int> games = readGames(request);
    if (!setup || !games)
        return Console::refuse(setup ? games.failure() : setup.failure());
    Apprentice apprentice(setup->start.rules);
    Dice dice(request.options.seed);
    const Level level = request.options.level.value_or(Level::Perfect);
    const TrainingReport report = train(apprentice, *setup, level, *games, dice);
    if (request.format == OutputFormat::Json)
        console.printJson(toJson(report, apprentice, *setup));
    else
        console.print(toText(report, apprentice, *setup));
    return ExitStatus::Success;
}

Expected<TrainingSetup> TrainCommand::readDrill(const Request& request)
{
    const Expected<Position> start =
        request.operands.isEmpty() ? TrainingSetup{}.start : PositionCode::read(request.code());
    if (!start)
        return start.failure();
    if (specOf(start->rules.kind).takes != Takes::Chosen
        || !limits::apprenticeSticks.contains(start->piecesLeft())) {
        return Failure{[] {
            return tr("The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.")
                .arg(limits::apprenticeSticks.most);
        }};
    }
    return TrainingSetup{*start,
                         request.options.first == Side::One ? Opener::Apprentice : Opener::Trainer};
}

Expected<int> TrainCommand::readGames(const Request& request)
{
    static constexpr Range possible{0, 1'000'000};
    bool isNumber = false;
    const int games = request.games.toInt(&isNumber);
    if (isNumber && possible.contains(games))
        return games;
    return Failure{[typed = excerpt(request.games)] {
        return tr("--games must be a whole number from %1 to %2, not “%3”.")
            .arg(QString::number(possible.least), QString::number(possible.most), typed);
    }};
}

QJsonObject TrainCommand::toJson(const TrainingReport& report, const Apprentice& apprentice,
                                 const TrainingSetup& setup)
{
    QJsonObject cups;
    for (int pile = setup.start.rules.takes.least(); pile <= setup.start.piecesLeft(); ++pile) {
        QJsonArray tokens;
        for (const int take : apprentice.cup(pile))
            tokens << take;
        cups.insert(QString::number(pile), tokens);
    }
    return {{"position", PositionCode::write(setup.start)},
            {"games", report.games},
            {"losses", report.losses},
            {"unbeatable_after", report.unbeatableAfter ? *report.unbeatableAfter : QJsonValue()},
            {"cups", cups}};
}

QString TrainCommand::toText(const TrainingReport& report, const Apprentice& apprentice,
                             const TrainingSetup& setup)
{
    QList<QStringList> cups{{tr("Pile"), tr("Tokens left")}};
    for (int pile = setup.start.rules.takes.least(); pile <= setup.start.piecesLeft(); ++pile) {
        const QStringList tokens = numerals(apprentice.cup(pile));
        cups.append({QString::number(pile), tokens.isEmpty() ? "–" : tokens.join(u' ')});
    }
    QString verdict = tr("It can still be beaten.");
    if (report.unbeatableAfter)
        verdict = tr("It was unbeatable after %n game(s).", nullptr, *report.unbeatableAfter);
    if (masteryOf(apprentice, setup) == Mastery::Hopeless)
        verdict = tr("This start cannot be won against perfect play.");
    //: %1 is how many of the games it lost.
    const QString tally =
        tr("The Apprentice played %n game(s), and lost %1.", nullptr, report.games)
            .arg(report.losses);
    return QStringList{PositionCode::write(setup.start), paragraph({tally, verdict}), "",
                       inColumns(cups, Alignment::Left)}
        .join(u'\n');
}

} // namespace lastpick

#include "play/common_options.h"

#include "text/keys.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QRandomGenerator>
#include <QSettings>

#include <iostream>

namespace lastpick {
namespace {

/// What --lang takes, as a list to choose from.
QString languageChoices()
{
    QStringList codes;
    for (const Language language : languages)
        codes << catalogueName(language);
    return RulesText::oneOf(codes);
}

} // namespace

namespace {

/// The data folder that a technician has set for everyone at this computer, or an empty path.
QString roomFolder()
{
    // To QSettings, a value typed with commas is a list.
    const QSettings system(QSettings::SystemScope, "lastpick", "lastpick");
    return system.value("data-dir").toStringList().join(", ");
}

/// The number after --seed, if there is one.
std::optional<Seed> seedIn(const QCommandLineParser& parser)
{
    bool isNumber = false;
    const Seed seed = parser.value("seed").toULongLong(&isNumber);
    return isNumber ? std::optional(seed) : std::nullopt;
}

} // namespace

void CommonOptions::nameApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("lastpick"));
    QCoreApplication::setApplicationVersion(QStringLiteral(LASTPICK_VERSION));
}

std::optional<Language> CommonOptions::languageIn(const QStringList& arguments)
{
    QCommandLineParser parser;
    addTo(parser);
    // Flags that only one program knows are errors here, and are judged later.
    parser.parse(arguments);
    return languageOfTag(parser.value("lang"));
}

void CommonOptions::addTo(QCommandLineParser& parser)
{
    parser.addOptions({
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
        {"level", tr("How well the computer plays: %1.").arg(RulesText::oneOf(allKeys<Level>())),
         "LEVEL"},
        {"first", tr("Who moves first: you or computer."), "WHO"},
        {"player", tr("Whose scores and lessons to use. Playing adds a new name."), "NAME"},
        {"class", tr("Which class is meant."), "NAME"},
        {"data-dir", tr("Keep settings, scores and saved games in this folder."), "DIR"},
        {"seed", tr("Make everything random repeatable."), "N"},
        {"lang", tr("The language: %1.").arg(languageChoices()), "CODE"},
    });
}

Expected<CommonOptions> CommonOptions::read(const QCommandLineParser& parser)
{
    const auto given = [&parser](const char* flag) {
        return parser.isSet(flag) ? std::optional(parser.value(flag)) : std::nullopt;
    };
    const CommonOptions options{fromKey<Level>(parser.value("level")),
                                fromKey<Side>(parser.value("first")),
                                languageOfTag(parser.value("lang")),
                                {given("player"), given("class")},
                                parser.isSet("data-dir") ? parser.value("data-dir") : roomFolder(),
                                seedIn(parser).value_or(QRandomGenerator::system()->generate64())};
    const std::optional<Failure> failure = options.refusalOf(parser);
    return failure ? Expected<CommonOptions>(*failure) : options;
}

std::optional<Failure> CommonOptions::refusalOf(const QCommandLineParser& parser) const
{
    const auto refuse = [&](const QString& flag, const QString& choices) {
        //: %1 is a flag's name, %2 a list such as "you or computer", and %3 what was typed.
        const QString sentence =
            tr("--%1 must be %2, not “%3”.").arg(flag, choices, excerpt(parser.value(flag)));
        return Failure{[sentence] { return QString(sentence); }};
    };
    if (parser.isSet("level") && !level)
        return refuse("level", RulesText::oneOf(allKeys<Level>()));
    if (parser.isSet("first") && !first)
        return refuse("first", RulesText::oneOf(allKeys<Side>()));
    if (parser.isSet("lang") && !language)
        return refuse("lang", languageChoices());
    if (parser.isSet("seed") && !seedIn(parser))
        return refuse("seed", tr("a whole number from 0 to 2^64 - 1"));
    if (parser.isSet("data-dir") && dataFolder.isEmpty())
        return Failure{[] { return tr("--data-dir needs the name of a folder."); }};
    return std::nullopt;
}

Lineup CommonOptions::applyTo(Lineup lineup) const
{
    if (level)
        lineup.two = Mover{level};
    lineup.first = first.value_or(lineup.first);
    return lineup;
}

ExitStatus exitStatusOf(const Failure& failure)
{
    return failure.cause == Failure::Cause::Inaccessible ? ExitStatus::Inaccessible
                                                         : ExitStatus::BadInput;
}

void printError(const QString& program, const QString& message)
{
    std::cerr << printable(program + ": " + message).toStdString() + '\n';
}

} // namespace lastpick

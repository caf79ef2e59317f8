#include "play/common_options.h"

#include "text/keys.h"
#include "text/typed_text.h"

#include <QRandomGenerator>

#include <iostream>

namespace lastpick {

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
        {"level", tr("How well the computer plays: random, casual, sharp or perfect."), "LEVEL"},
        {"first", tr("Who moves first: you or computer."), "WHO"},
        {"player", tr("Whose scores and lessons to use. Playing adds a new name."), "NAME"},
        {"data-dir", tr("Keep settings, scores and saved games in this folder."), "DIR"},
        {"seed", tr("Make everything random repeatable."), "N"},
        {"lang", tr("The language: en, de, es, fr or zh_CN."), "CODE"},
    });
}

Expected<CommonOptions> CommonOptions::read(const QCommandLineParser& parser)
{
    bool isSeed = false;
    const Seed givenSeed = parser.value("seed").toULongLong(&isSeed);
    const CommonOptions options{fromKey<Level>(parser.value("level")),
                                fromKey<Side>(parser.value("first")),
                                languageOfTag(parser.value("lang")),
                                parser.isSet("player") ? std::optional(parser.value("player"))
                                                       : std::nullopt,
                                parser.value("data-dir"),
                                isSeed ? givenSeed : QRandomGenerator::system()->generate64()};
    const auto refuse = [&](const QString& flag, const char* sentence) {
        return Failure{
            [sentence, value = excerpt(parser.value(flag))] { return tr(sentence).arg(value); }};
    };
    if (parser.isSet("level") && !options.level)
        return refuse("level",
                      QT_TR_NOOP("--level must be random, casual, sharp or perfect, not “%1”."));
    if (parser.isSet("first") && !options.first)
        return refuse("first", QT_TR_NOOP("--first must be you or computer, not “%1”."));
    if (parser.isSet("lang") && !options.language)
        return refuse("lang", QT_TR_NOOP("--lang must be en, de, es, fr or zh_CN, not “%1”."));
    if (parser.isSet("seed") && !isSeed)
        return refuse("seed",
                      QT_TR_NOOP("--seed must be a whole number from 0 to 2^64 - 1, not “%1”."));
    if (parser.isSet("data-dir") && options.dataFolder.isEmpty())
        return Failure{[] { return tr("--data-dir needs the name of a folder."); }};
    return options;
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

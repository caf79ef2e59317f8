#include "app/launch_options.h"

#include "learn/lesson.h"
#include "text/codes.h"
#include "text/typed_text.h"

#include <QFileInfo>

namespace lastpick {

Expected<LaunchOptions> LaunchOptions::read(const QStringList& arguments)
{
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(arguments))
        return Failure{[text = parser.errorText()] { return text; }};
    if (parser.isSet("help"))
        return LaunchOptions{.information = parser.helpText().trimmed()};
    if (parser.isSet("version"))
        return LaunchOptions{.information = QCoreApplication::applicationName() + u' '
                                            + QCoreApplication::applicationVersion()};
    const Expected<CommonOptions> common = CommonOptions::read(parser);
    if (!common)
        return common.failure();

    const LaunchOptions options{.common = *common,
                                .pace = parser.isSet("no-delay") ? Pace::Instant : Pace::Relaxed,
                                .lesson = parser.value("lesson").trimmed().toLower(),
                                .worksheetFile = parser.value("worksheet"),
                                .paper = fromKey<Paper>(parser.value("paper"))};
    const QString words = parser.positionalArguments().join(u' ');
    if (const std::optional<Failure> failure = options.misuseIn(parser))
        return *failure;
    return words.isEmpty() ? options : options.withTarget(words);
}

std::optional<Failure> LaunchOptions::misuseIn(const QCommandLineParser& parser) const
{
    if (parser.isSet("worksheet")
        && (worksheetFile.isEmpty() || !parser.positionalArguments().isEmpty()))
        return Failure{[] {
            return tr("--worksheet takes the name of a PDF file, and no code or game file.");
        }};
    if (parser.isSet("paper") && !(paper && parser.isSet("worksheet")))
        return Failure{
            [] { return tr("--paper goes with --worksheet, and must be a4 or letter."); }};
    if (parser.isSet("lesson") && !findLesson(lesson.toStdString()))
        return noSuchLesson(lesson);
    return std::nullopt;
}

void LaunchOptions::describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(tr("Two take-away games that teach you to win."));
    CommonOptions::addTo(parser);
    parser.addOptions({
        {"no-delay", tr("No pause before the computer's move, and no animation.")},
        {"lesson", tr("Open a lesson, such as big-piles."), "ID"},
        {"worksheet", tr("Write a worksheet, and its key as FILE-key.pdf, and exit."), "FILE.pdf"},
        {"paper", tr("The worksheet's paper: a4 or letter."), "SIZE"},
    });
    parser.addPositionalArgument("CODE | FILE",
                                 tr("A position such as “candy 3-5-7”, or a .lastpick file."),
                                 "[CODE | FILE]");
}

Failure LaunchOptions::noSuchLesson(const QString& key)
{
    QStringList keys;
    for (const Lesson& lesson : allLessons())
        keys << QString::fromStdString(lesson.key);
    return {[key, keys] {
        return tr("There is no lesson “%1”. The lessons are %2.")
            .arg(excerpt(key), keys.join(", "));
    }};
}

Expected<LaunchOptions> LaunchOptions::withTarget(const QString& words) const
{
    LaunchOptions options = *this;
    if (QFileInfo(words).isFile()) {
        options.gameFile = words;
        return options;
    }
    if (words.endsWith(u".lastpick", Qt::CaseInsensitive))
        return Failure{[words] { return tr("There is no file %1.").arg(words); },
                       Failure::Cause::Inaccessible};
    const Expected<Position> code = PositionCode::read(words);
    if (!code)
        return code.failure();
    options.position = *code;
    return options;
}

} // namespace lastpick

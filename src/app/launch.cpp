#include "app/launch.h"

#include "learn/progress.h"
#include "print/ui/worksheet_pdf.h"

#include <QApplication>
#include <QSettings>
#include <QTimer>

namespace lastpick {
namespace {

using namespace std::chrono_literals;

constexpr auto thinkingPause = 800ms;
/// For settings, and for work that the person has chosen to leave unsaved.
constexpr auto lastSavePatience = 5s;
/// Reading any picture loads all of Qt's image plugins, which the first frame need not wait for.
constexpr auto iconPause = 200ms;

/// Gives every window the program's icon.
void showIcon()
{
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/lastpick-128.png")));
}

/// A setup with --level and --first applied to it.
Setup withFlags(Setup setup, const CommonOptions& flags)
{
    // What two friends agreed on does not go for a game against the computer.
    if (flags.first || (flags.level && setup.lineup.two.isPerson()))
        setup.starting = Starting::Fixed;
    if (flags.level)
        setup.hints = Hints::On;
    setup.lineup = flags.applyTo(setup.lineup);
    return setup;
}

/// Does what --worksheet asks, or says why it cannot.
std::optional<Failure> writeWorksheet(const LaunchOptions& options)
{
    const Paper paper = options.paper
                            ? *options.paper
                            : Session({options.common.dataFolder}).settings().get(choices::paper);
    const QString keyPath = keyPathFor(options.worksheetFile);
    if (QFileInfo::exists(keyPath) && !isOurPdf(keyPath)) {
        const auto reason = [] {
            return QCoreApplication::translate(
                "LaunchOptions", "The key would replace a file that Last Pick did not write.");
        };
        return Failure{reason, Failure::Cause::Inaccessible}.about(keyPath);
    }
    Dice dice(options.common.seed);
    return savePrintout(worksheetPrintout(randomWorksheet({}, dice)), paper, options.worksheetFile,
                        keyPath);
}

} // namespace

Launch::Launch(const QStringList& arguments, Desktop desktop)
{
    CommonOptions::nameApplication();
    m_translator.use(CommonOptions::languageIn(arguments).value_or(Language::System));
    const Expected<LaunchOptions> options = LaunchOptions::read(arguments);
    if (const std::optional<Failure> failure =
            options ? start(*options, desktop) : options.failure()) {
        reportError(failure->message());
        m_status = exitStatusOf(*failure);
    }
}

ExitStatus Launch::exec()
{
    if (!m_window)
        return m_status;
    QApplication::exec();
    // A thread that waits for a dead drive cannot be stopped, and would keep the program alive.
    m_session->dataFolder().flush(QDeadlineTimer(lastSavePatience));
    if (m_session->dataFolder().isBusy())
        std::_Exit(static_cast<int>(m_status));
    return m_status;
}

std::optional<Failure> Launch::start(const LaunchOptions& options, Desktop desktop)
{
    if (!options.information.isEmpty()) {
        printResult(options.information);
        return std::nullopt;
    }
    if (!options.worksheetFile.isEmpty())
        return writeWorksheet(options);
    if (desktop == Desktop::Present)
        return openWindow(options);
    return Failure{[] {
                       return QCoreApplication::translate(
                           "LaunchOptions", "There is no display to open the window on. "
                                            "lastpick-cli plays in a terminal.");
                   },
                   Failure::Cause::Inaccessible};
}

std::optional<Failure> Launch::openWindow(const LaunchOptions& options)
{
    const CommonOptions& common = options.common;
    QGuiApplication::setDesktopFileName(QStringLiteral("lastpick"));
    // Qt's own file dialog would store its history, though --data-dir promises to write nowhere
    // else, and this thread must not touch that folder. Only Linux heeds the path.
    if (!common.dataFolder.isEmpty())
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, "/dev/null");

    m_session = std::make_unique<Session>(SessionOptions{
        common.dataFolder, options.pace == Pace::Instant ? 0ms : thinkingPause, common.seed});
    if (std::optional<Failure> failure = m_session->playAs(common.player))
        return failure;
    Progress::keepMistakesOf(*m_session);
    m_appearance = std::make_unique<Appearance>(m_session->settings(), m_translator, options.pace,
                                                common.language);
    m_window = std::make_unique<MainWindow>(*m_session, *m_appearance, common.seed);
    showTarget(options);
    if (!options.lesson.isEmpty())
        m_window->pages().openLesson(options.lesson);
    askWhoIsPlaying(options);
    // Takes in the scores if they have been read by now, as all but the very largest have.
    m_session->dataFolder().waitUntil([] { return false; }, QDeadlineTimer(0));
    m_window->show();
    // Elsewhere the system takes the icon from the program's file or its desktop entry.
    if (QGuiApplication::platformName() == u"xcb")
        QTimer::singleShot(iconPause, m_window.get(), showIcon);
    return std::nullopt;
}

void Launch::askWhoIsPlaying(const LaunchOptions& options)
{
    const PlayerChoice& choice = options.common.player;
    Pages& pages = m_window->pages();
    if (choice.name || !m_session->roster().isSchool() || !pages.isEnabled())
        return;
    const Expected<ClassInfo> place =
        Classes(m_session->roster()).find(choice.className.value_or(""));
    m_window->openPlayers(place && place->status == Status::Listed ? place->id : QString());
    // What the command line asks for is meant for the pupil who sits down.
    const auto showAgain = [this, options] {
        if (options.position || options.common.level || options.common.first)
            showTarget(options);
        if (!options.lesson.isEmpty())
            m_window->pages().openLesson(options.lesson);
    };
    QObject::connect(m_session.get(), &Session::switched, &pages, showAgain,
                     Qt::SingleShotConnection);
}

void Launch::showTarget(const LaunchOptions& options)
{
    if (options.position) {
        const GameKind kind = options.position->rules.kind;
        Setup setup = withFlags(m_session->player().model(kind).setup(), options.common);
        setup.start = *options.position;
        m_session->player().model(kind).start(setup);
        m_window->pages().turnTo(kind);
        return;
    }
    for (const GameKind kind : gameKinds) {
        GameModel& model = m_session->player().model(kind);
        model.setSetup(withFlags(model.setup(), options.common));
    }
    if (options.common.level || options.common.first)
        m_window->pages().turnTo(m_session->player().settings().get(choices::shownGame));
    else
        m_window->pages().reopen();
    if (options.gameFile.isEmpty())
        return;
    // The window tells those who double-clicked; the terminal tells those who typed.
    if (const std::optional<Failure> failure = m_window->filesAndCodes().open(options.gameFile))
        printError(QCoreApplication::applicationName(), failure->about(options.gameFile).message());
}

} // namespace lastpick

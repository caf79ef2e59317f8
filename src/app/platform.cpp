#include "app/platform.h"

#include "text/typed_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>
#include <string_view>

#ifdef Q_OS_WIN
#include <QMessageBox>
#include <qt_windows.h>
#endif

namespace lastpick {
namespace {

/// One of the two standard output streams.
enum class Stream { Results, Errors };

#ifdef Q_OS_WIN

/// Whether the stream was sent to a file or a pipe. Otherwise it leads nowhere, since Windows gives
/// a program with a window no console.
bool isRedirected(Stream stream)
{
    const DWORD type =
        GetFileType(GetStdHandle(stream == Stream::Results ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// Writes to the console that the program was started from, and returns whether there was one.
bool writeToParentConsole(const QString& text)
{
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return false;
    // The shell does not wait for a program with a window, so its prompt is already on this line.
    const std::wstring lines = (u'\n' + text + u'\n').toStdWString();
    const HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                       nullptr, OPEN_EXISTING, 0, nullptr);
    const BOOL isWritten =
        WriteConsoleW(console, lines.data(), static_cast<DWORD>(lines.size()), nullptr, nullptr);
    CloseHandle(console);
    FreeConsole();
    return isWritten != FALSE;
}

/// Shows the text to someone who started the program from a shortcut or from Explorer.
void showInMessageBox(Stream stream, const QString& text)
{
    QMessageBox box(stream == Stream::Results ? QMessageBox::Information : QMessageBox::Warning,
                    QStringLiteral("Last Pick"), text);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

#endif

/// Brings a line to the person, or to wherever they sent the stream.
void printLine(Stream stream, const QString& text)
{
#ifdef Q_OS_WIN
    if (!isRedirected(stream)) {
        if (!writeToParentConsole(text))
            showInMessageBox(stream, text);
        return;
    }
#endif
    (stream == Stream::Results ? std::cout : std::cerr) << text.toStdString() << '\n';
}

} // namespace

Desktop choosePlatform([[maybe_unused]] std::span<char*> arguments)
{
#ifdef Q_OS_WIN
    // With DirectWrite, Qt's choice since 6.8, a PDF gets outlines for the text in our font.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=gdi");
    return Desktop::Present;
#elif defined(Q_OS_MACOS)
    return Desktop::Present;
#else
    const auto needsNoWindow = [](std::string_view argument) {
        return argument.starts_with("--worksheet") || argument == "--help" || argument == "-h"
               || argument == "--version" || argument == "-v";
    };
    const auto namesPlatform = [](std::string_view argument) {
        return argument.ends_with("-platform");
    };
    const bool hasDesktop = !qEnvironmentVariableIsEmpty("DISPLAY")
                            || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
                            || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")
                            || std::ranges::any_of(arguments, namesPlatform);
    if (!hasDesktop || std::ranges::any_of(arguments, needsNoWindow)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's own theme would look for the display all the same.
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    return hasDesktop ? Desktop::Present : Desktop::Missing;
#endif
}

void printResult(const QString& text)
{
    printLine(Stream::Results, text);
}

void reportError(const QString& text)
{
    printLine(Stream::Errors, QCoreApplication::applicationName() + ": " + printable(text));
}

} // namespace lastpick

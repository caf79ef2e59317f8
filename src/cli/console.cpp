#include "cli/console.h"

#include "store/text_file.h"
#include "text/typed_text.h"

#include <QJsonDocument>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <csignal>
#endif

namespace lastpick {
namespace {

constexpr qsizetype columnGap = 2;

/// Whether a terminal gives the character two cells, as it does Chinese, Japanese and Korean.
bool isWide(QChar character)
{
    const char16_t code = character.unicode();
    return (u'\u2E80' <= code && code <= u'\u9FFF') || (u'\uAC00' <= code && code <= u'\uD7A3')
           || (u'\uFF01' <= code && code <= u'\uFF60');
}

/// How many character cells of a terminal the text fills.
qsizetype displayWidth(const QString& text)
{
    const auto isCombining = [](QChar character) {
        return character.category() == QChar::Mark_NonSpacing;
    };
    return text.size() + std::ranges::count_if(text, isWide)
           - std::ranges::count_if(text, isCombining);
}

/// The display width of the widest text in each column.
QList<qsizetype> columnWidths(const QList<QStringList>& lines)
{
    QList<qsizetype> widths;
    for (const QStringList& cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(cells[column]));
    }
    return widths;
}

} // namespace

#ifdef Q_OS_WIN

SystemStreams::SystemStreams()
    : m_inputCodePage(GetConsoleCP()), m_outputCodePage(GetConsoleOutputCP())
{
    std::ios::sync_with_stdio(false);
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // Text mode would end the input at the byte 0x1A, which UTF-16 has inside characters,
    // and would double the CR of each line in a CSV file.
    for (const int inputThenOutput : {0, 1})
        static_cast<void>(_setmode(inputThenOutput, _O_BINARY));
}

SystemStreams::~SystemStreams()
{
    SetConsoleCP(m_inputCodePage);
    SetConsoleOutputCP(m_outputCodePage);
}

#else

SystemStreams::SystemStreams()
{
    std::ios::sync_with_stdio(false);
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

#endif

QString inColumns(const QList<QStringList>& lines, Alignment alignment)
{
    const QList<qsizetype> widths = columnWidths(lines);
    QStringList text;
    for (const QStringList& cells : lines) {
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString padding(widths[column] - displayWidth(cells[column]), u' ');
            const bool keepsRight = column > 0 && alignment == Alignment::Right;
            line += keepsRight ? padding + cells[column] : cells[column] + padding;
            line += QString(columnGap, u' ');
        }
        while (line.endsWith(u' '))
            line.chop(1);
        text << line;
    }
    return text.join(u'\n');
}

void Console::write(const QByteArray& bytes)
{
    if (m_writeFailure || std::cout.write(bytes.data(), bytes.size()).flush())
        return;
    const QString cause = QString::fromLocal8Bit(std::generic_category().message(errno));
    m_writeFailure = {[cause] { return tr("The output cannot be written (%1).").arg(cause); },
                      Failure::Cause::Inaccessible};
}

void Console::print(const QString& text)
{
    write(text.toUtf8() + '\n');
}

void Console::printJson(const QJsonObject& json)
{
    write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void Console::warn(const QString& message)
{
    printError(QStringLiteral("lastpick-cli"), message);
}

ExitStatus Console::printFailure(const Failure& failure)
{
    warn(failure.message());
    return exitStatusOf(failure);
}

std::optional<QString> Console::readLine()
{
    // QTextStream::readLine() ends no line at a lone CR, as older Macs do.
    for (QString line; !m_writeFailure;) {
        const QString next = m_input.read(1);
        if (next.isEmpty())
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (std::exchange(m_lastCharacter, next) == u"\r" && next == u"\n")
            continue;
        const bool isLineEnd = next == u"\r" || next == u"\n";
        if (m_isInLongLine) {
            m_isInLongLine = !isLineEnd;
            continue;
        }
        if (isLineEnd)
            return line;
        line += next;
        m_isInLongLine = line.size() > typedTextLimit;
        if (m_isInLongLine)
            return line;
    }
    return std::nullopt;
}

std::optional<QString> Console::ask(const QString& prompt)
{
    write(prompt.toUtf8() + ' ');
    std::optional<QString> answer = readLine();
    print();
    return answer;
}

Expected<QString> Console::readAll() const
{
    QByteArray bytes;
    for (char byte = 0; bytes.size() <= TextFile::sizeLimit && std::cin.get(byte);)
        bytes += byte;
    if (const std::optional<Failure> broken = failure())
        return *broken;
    if (bytes.size() > TextFile::sizeLimit)
        return TextFile::tooBig();
    return TextFile::decode(bytes);
}

std::optional<Failure> Console::failure() const
{
    // Reading fails when the input is a folder, for one.
    if (std::cin.bad())
        return Failure{[] { return tr("The input cannot be read."); },
                       Failure::Cause::Inaccessible};
    return m_writeFailure;
}

} // namespace lastpick

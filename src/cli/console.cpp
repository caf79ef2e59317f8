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

/// Whether a terminal gives the character two places, as it does Chinese, Japanese and Korean.
bool isWide(QChar character)
{
    const char16_t code = character.unicode();
    return (u'\u2E80' <= code && code <= u'\u9FFF') || (u'\uAC00' <= code && code <= u'\uD7A3')
           || (u'\uFF01' <= code && code <= u'\uFF60');
}

/// How many places of a terminal the text fills.
qsizetype placesOf(const QString& text)
{
    const auto isOnAnother = [](QChar character) {
        return character.category() == QChar::Mark_NonSpacing;
    };
    return text.size() + std::ranges::count_if(text, isWide)
           - std::ranges::count_if(text, isOnAnother);
}

/// The places that the widest cell of each column fills.
QList<qsizetype> columnWidths(const QList<QStringList>& lines)
{
    QList<qsizetype> widths;
    for (const QStringList& cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column)
            widths[column] = std::max(widths[column], placesOf(cells[column]));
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
            const QString padding(widths[column] - placesOf(cells[column]), u' ');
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

ExitStatus Console::refuse(const Failure& failure)
{
    warn(failure.message());
    return exitStatusOf(failure);
}

std::optional<QString> Console::readLine()
{
    while (!m_writeFailure) {
        if (!m_lines.isEmpty())
            return m_lines.takeFirst();
        if (!readPiece())
            break;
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
    if (StandardInput::hasFailed())
        return Failure{[] { return tr("The input cannot be read."); },
                       Failure::Cause::Inaccessible};
    return m_writeFailure;
}

bool Console::readPiece()
{
    constexpr qsizetype pieceLimit = typedTextLimit + 2; // A longest line, with its CR and LF.
    QString piece;
    if (!m_input.readLineInto(&piece, pieceLimit) && m_unendedLine.isEmpty())
        return false;
    // QTextStream ends no line at a lone CR, as older Macs do, so a piece may hold several.
    m_lines = (std::exchange(m_unendedLine, {}) + piece).split(u'\r');
    if (std::exchange(m_place, Place::InLine) == Place::InRefusedLine)
        m_lines.removeFirst();
    if (piece.size() < pieceLimit)
        return true;
    if (m_lines.isEmpty() || m_lines.last().size() > typedTextLimit)
        m_place = Place::InRefusedLine;
    else
        m_unendedLine = m_lines.takeLast();
    return true;
}

} // namespace lastpick

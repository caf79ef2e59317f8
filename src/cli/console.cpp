#include "cli/console.h"

#include "store/text_file.h"
#include "text/typed_text.h"

#include <QJsonDocument>

#include <cerrno>
#include <system_error>
#include <utility>

namespace lastpick {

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

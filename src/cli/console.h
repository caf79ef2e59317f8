#pragma once

#include "cli/standard_input.h"
#include "cli/system_streams.h"
#include "play/common_options.h"

#include <QJsonObject>
#include <QTextStream>

namespace lastpick {

/// Standard input, output and error. All that is written is flushed at once.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    /// Writes to standard output, and remembers the first failure.
    void write(const QByteArray& bytes);
    /// Writes text and ends its line.
    void print(const QString& text = {});
    /// Writes an object as one line of JSON.
    void printJson(const QJsonObject& json);
    /// Writes a message to standard error.
    static void warn(const QString& message);
    /// Tells of a failure, and returns the status to end with.
    [[nodiscard]] static ExitStatus refuse(const Failure& failure);

    /// The next line of input. There is none at its end, or once output can no longer be written.
    /// One that is too long for a code comes at once, cut short but still too long.
    [[nodiscard]] std::optional<QString> readLine();
    /// Shows a prompt, and reads the answer as readLine() does.
    [[nodiscard]] std::optional<QString> ask(const QString& prompt);
    /// All of the input, within the limit of a file.
    [[nodiscard]] Expected<QString> readAll() const;
    /// What has gone wrong with input or output, if anything has.
    [[nodiscard]] std::optional<Failure> failure() const;

private:
    /// Whether the last piece of input ended inside a line that has been refused as too long.
    enum class Place { InLine, InRefusedLine };

    /// Takes more lines from the input, and says whether there was any left.
    bool readPiece();

    SystemStreams m_streams;
    StandardInput m_device;
    QTextStream m_input{&m_device};
    QStringList m_lines;
    QString m_unendedLine;
    Place m_place = Place::InLine;
    std::optional<Failure> m_writeFailure;
};

} // namespace lastpick

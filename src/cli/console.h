#pragma once

#include "play/common_options.h"

#include <QIODevice>
#include <QJsonObject>
#include <QStringList>
#include <QTextStream>

#include <iostream>

namespace lastpick {

/// Standard input as a device for QTextStream. A QFile would wait for its buffer to fill, so a
/// person or a program that sends one line would get no answer.
class StandardInput : public QIODevice {
public:
    /// A device that is open from the start.
    StandardInput() { QIODevice::open(ReadOnly | Unbuffered); }

    /// There is no going back in a pipe.
    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    /// Waits for one byte, and takes with it whatever has come already.
    qint64 readData(char* data, qint64 maxSize) override
    {
        // Some libraries never have more at hand, and a byte-order mark must not come in halves.
        const bool isAscii = std::cin.peek() < 0x80;
        const qint64 size =
            std::cin.read(data, std::min<qint64>(isAscii ? 1 : 2, maxSize)).gcount();
        return size == 0 ? -1 : size + std::cin.readsome(data + size, maxSize - size);
    }

    /// Refuses every write, since this is input.
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
};

/// Makes the standard streams behave alike on every system while it lives: text is UTF-8, bytes
/// pass unaltered and in blocks, and a closed pipe is an error to report instead of a signal that
/// kills.
class SystemStreams {
    Q_DISABLE_COPY_MOVE(SystemStreams)

public:
    /// Sets the streams up.
    SystemStreams();

#ifdef Q_OS_WIN
    /// Gives the console its code pages back, since it outlives the program.
    ~SystemStreams();

private:
    unsigned int m_inputCodePage;
    unsigned int m_outputCodePage;
#else
    /// Leaves the streams as they are, since they end with the program.
    ~SystemStreams() = default;
#endif
};

/// The side to which all columns but the first keep. The first always keeps left.
enum class Alignment { Left, Right };

/// Lines of cells as text, padded so that the columns line up in a terminal.
[[nodiscard]] QString inColumns(const QList<QStringList>& lines, Alignment alignment);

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
    /// Writes a failure to standard error, and returns the status to end with.
    [[nodiscard]] static ExitStatus printFailure(const Failure& failure);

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
    SystemStreams m_streams;
    StandardInput m_device;
    QTextStream m_input{&m_device};
    QString m_lastCharacter;
    bool m_isInLongLine = false; ///< The rest of a line that was cut short is still to be skipped.
    std::optional<Failure> m_writeFailure;
};

} // namespace lastpick

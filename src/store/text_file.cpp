#include "store/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

#include <functional>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lastpick {
namespace {

/// Whether a file has failed because another program has it open. Windows replaces no file that is
/// being read, as by a virus scanner or another copy of ours, and opens none that is being
/// replaced.
bool isInUse([[maybe_unused]] const QFileDevice& file)
{
#ifdef Q_OS_WIN
    return file.error() == QFileDevice::RenameError
           || file.errorString() == qt_error_string(ERROR_SHARING_VIOLATION);
#else
    return false;
#endif
}

/// Repeats an operation, for about half a second, while its file is in use. Says if it succeeded.
bool retryWhileInUse(const QFileDevice& file, const std::function<bool()>& operation)
{
    constexpr int longestPause = 512; // Milliseconds.
    for (int pause = 2; !operation(); pause *= 2) {
        if (pause > longestPause || !isInUse(file))
            return false;
        // Random, so that programs that have met do not come back together.
        QThread::msleep(QRandomGenerator::global()->bounded(1, pause));
    }
    return true;
}

} // namespace

Expected<QByteArray> TextFile::read(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Failure{[] { return tr("There is no such file."); }, Failure::Cause::Inaccessible};
    // Opening a pipe or a device could wait for ever.
    if (!info.isFile())
        return Failure{[] { return tr("That is a folder or a device, not a file."); },
                       Failure::Cause::Inaccessible};
    if (info.size() > limit)
        return tooBig(limit);

    QFile file(path);
    const bool isOpen = retryWhileInUse(file, [&] { return file.open(QIODevice::ReadOnly); });
    const QByteArray bytes = isOpen ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        return Failure{
            [cause = file.errorString()] { return tr("The file cannot be read (%1).").arg(cause); },
            Failure::Cause::Inaccessible};
    }
    return bytes;
}

std::optional<Failure> TextFile::write(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Before Qt 6.8.2, commit() overlooks a full disk (QTBUG-132332); flush() does not.
    const auto save = [&] {
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
               && file.commit();
    };
    if (retryWhileInUse(file, save))
        return std::nullopt;
    return Failure{
        [cause = file.errorString()] { return tr("The file cannot be written (%1).").arg(cause); },
        Failure::Cause::Inaccessible};
}

QString TextFile::decode(const QByteArray& bytes)
{
    // Stateless, or half a letter at the very end would be dropped while its rest is awaited.
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    return QString(decoder(bytes)).replace("\r\n", "\n").replace(u'\r', u'\n');
}

Failure TextFile::tooBig(qint64 limit)
{
    return {[megabytes = limit / 1'000'000] {
        return tr("The file is bigger than %1 MB, which is the most that is read.").arg(megabytes);
    }};
}

} // namespace lastpick

#include "test_files.h"

#include "learn/progress.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QStringEncoder>

namespace lastpick {

QString fixturePath(const QString& fileName, int format)
{
    return QStringLiteral(LASTPICK_FIXTURES "/format-%1/").arg(format) + fileName;
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void putFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write %s", qPrintable(path));
}

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        files.insert(QDir(folder).relativeFilePath(path), bytesOf(path));
    }
    return files;
}

void copyFolder(const QString& from, const QString& to)
{
    const QMap<QString, QByteArray> files = filesIn(from);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        putFile(QDir(to).filePath(name), bytes);
    }
}

QStringList recordsIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder + "/records").entryInfoList({"*.ini"}, QDir::Files))
        paths << file.filePath();
    return paths;
}

PlayerFigures storedFigures(const QString& path, const QString& id)
{
    Session session({.dataFolder = path, .mode = Mode::ReadOnly});
    return figuresOf(session, id.isEmpty() ? session.who().id : id);
}

PlayerFigures figuresOf(Session& session, const QString& id)
{
    PlayerWork work(session.roster(), id);
    session.flush();
    PlayerFigures figures{scoresFrom(work.facts()), Progress(work).doneKeys()};
    for (const PlayerWork::Part& part : work.parts())
        figures.reading = std::max(figures.reading, part.folder->reading().value_or(Trouble::Gone));
    return figures;
}

QString firstLogIn(const QString& path)
{
    Session session({.dataFolder = path, .mode = Mode::Terminal});
    session.roster().prepareLog(session.who().id);
    return session.player().folder().path();
}

Tally storedTally(const QString& path, const QString& id)
{
    return storedFigures(path, id).scores.tally({});
}

QMap<QByteArray, QByteArray> savedByEditors(const QByteArray& utf8)
{
    const QString text = QString::fromUtf8(utf8);
    const QString windows = QString(text).replace("\n", "\r\n");
    const QString mark = QChar(QChar::ByteOrderMark);
    const auto encode = [](QStringConverter::Encoding encoding, const QString& content) {
        return QByteArray(QStringEncoder(encoding).encode(content));
    };
    return {{"UTF-8", utf8},
            {"CRLF", windows.toUtf8()},
            {"CR", QString(text).replace("\n", "\r").toUtf8()},
            {"no last line end", text.trimmed().toUtf8()},
            {"trailing spaces", QString(text).replace("\n", " \t\n").toUtf8()},
            {"blank lines", ("\n" + QString(text).replace("\n", "\n\n \t\n")).toUtf8()},
            {"UTF-8 with BOM", encode(QStringConverter::Utf8, mark + windows)},
            {"UTF-16LE with BOM", encode(QStringConverter::Utf16LE, mark + windows)},
            {"UTF-16BE with BOM", encode(QStringConverter::Utf16BE, mark + text)},
            {"UTF-16LE", encode(QStringConverter::Utf16LE, text)},
            {"UTF-16BE", encode(QStringConverter::Utf16BE, text)},
            {"UTF-32LE with BOM", encode(QStringConverter::Utf32LE, mark + text)}};
}

} // namespace lastpick

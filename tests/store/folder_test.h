#pragma once

#include "test_files.h"
#include "test_run.h"

#include <QTemporaryDir>
#include <QTest>

namespace lastpick {

/// The base of tests that each want an empty data folder.
class FolderTest : public QObject {
protected:
    /// The test's data folder.
    [[nodiscard]] QString folder() const { return m_folder->path(); }
    /// A file of the test's data folder.
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    /// The folder of the first player's work log, or a file in it.
    [[nodiscard]] QString log(const QString& name = {}) const
    {
        return QDir::cleanPath(firstLogIn(folder()) + u'/' + name);
    }
    /// The totals that a program would find if it started now.
    [[nodiscard]] Tally stored() const { return storedTally(folder()); }
    /// Puts the sample of a format into the data folder.
    void useFixture(const QString& name) const { putFile(path(name), bytesOf(fixturePath(name))); }
    /// Replaces the data folder with an empty one.
    void renewFolder() { QVERIFY(m_folder.emplace().isValid()); }

private:
    std::optional<QTemporaryDir> m_folder;
};

} // namespace lastpick

#pragma once

#include "school/csv.h"
#include "school/pupil_report.h"

#include <QCoreApplication>

namespace lastpick {

/// The class as a table of text, a row for each player, for a spreadsheet or the terminal.
class ClassTable {
    Q_DECLARE_TR_FUNCTIONS(ClassTable)

public:
    /// Waits until the folder of every listed player has been read.
    [[nodiscard]] static ClassTable of(Session& session);
    /// Those pupils in that order, as their folders were last read.
    ClassTable(Session& session, QList<PupilReport> pupils);

    /// What stands in place of figures that could not be read whole.
    [[nodiscard]] static QString unreadableText();
    /// The titles of totalsOf().
    [[nodiscard]] static QStringList headings();

    /// Whose the rows are.
    [[nodiscard]] const QList<PupilReport>& pupils() const { return m_pupils; }
    /// A name and its totals, or that they cannot be read. A first player's name may be empty.
    [[nodiscard]] CsvRow totalsOf(const PupilReport& pupil) const;
    /// The totals, when each was last seen, and a column for each subject.
    [[nodiscard]] QByteArray csv(QChar separator = u',') const;

private:
    Session& m_session;
    QList<PupilReport> m_pupils;
};

} // namespace lastpick

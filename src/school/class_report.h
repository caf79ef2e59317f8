#pragma once

#include "school/csv.h"
#include "school/pupil_report.h"

#include <deque>

namespace lastpick {

/// The work of some pupils, kept up to date, and the tables that are made of it.
class ClassReport : public QObject {
    Q_OBJECT

public:
    /// Begins to read the work of those players.
    ClassReport(Session& session, const QList<PlayerInfo>& players);

    /// What stands in place of figures that could not be read whole.
    [[nodiscard]] static QString unreadableText();
    /// The titles of totalsOf().
    [[nodiscard]] static QStringList headings();

    /// A report on each player, in the order in which they were given.
    [[nodiscard]] const QList<PupilReport>& pupils();
    /// The work of the player in a row.
    [[nodiscard]] PlayerWork& workOf(int row) { return m_work.at(row); }
    /// The Lab's charts of piles that any pupil has begun, or else the one on which the Lab opens.
    [[nodiscard]] QList<Lesson> pileCharts();
    /// The name and the totals of the player in a row, or that they cannot be read.
    [[nodiscard]] CsvRow totalsOf(int row);
    /// The totals, when each pupil was last seen, and a column for each lesson.
    [[nodiscard]] QByteArray lessonsCsv(QChar separator = u',');
    /// How far each pupil is with one piece of work, with the id that the school knows them by.
    [[nodiscard]] QByteArray marksCsv(const SetWork& work, QChar separator);

signals:
    /// pupils() may be different.
    void changed();

private:
    /// The name of a pupil's class.
    [[nodiscard]] QString classOf(const PupilReport& pupil) const;
    /// What the school's list knows a pupil by; empty if it did not say.
    [[nodiscard]] QString schoolIdOf(const PupilReport& pupil) const;
    /// Has a row's report made anew when it is next asked for.
    void markStale(int row);

    Session& m_session;
    std::deque<PlayerWork> m_work;
    QList<PupilReport> m_pupils;
    QSet<int> m_staleRows;
};

} // namespace lastpick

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
    /// The name and the totals of a pupil, or that they cannot be read.
    [[nodiscard]] static CsvRow totalsOf(const PupilReport& pupil);

    /// A report on each player, in the order in which they were given.
    [[nodiscard]] const QList<PupilReport>& pupils();
    /// The Lab's charts of piles that any pupil has begun, or else the one on which the Lab opens.
    [[nodiscard]] QList<Lesson> pileCharts();
    /// The totals, when each pupil was last seen, and a column for each lesson.
    [[nodiscard]] QByteArray lessonsCsv(QChar separator = u',');
    /// How far each pupil is with one piece of work, with the id that the school knows them by.
    [[nodiscard]] QByteArray marksCsv(const SetWork& work, QChar separator);

signals:
    /// pupils() may be different.
    void changed();

private:
    /// What the school's list knows a pupil by; empty if it did not say.
    [[nodiscard]] QString schoolIdOf(const PupilReport& pupil) const;

    Session& m_session;
    std::deque<PlayerWork> m_work;
    QList<PupilReport> m_pupils;
    QSet<int> m_staleRows; ///< Their reports are made anew when they are next asked for.
};

} // namespace lastpick

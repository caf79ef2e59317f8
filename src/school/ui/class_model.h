#pragma once

#include "school/pupil_report.h"

#include <QAbstractTableModel>
#include <QHash>
#include <QTimer>

namespace lastpick {

/// The pages of the class view, in the order of its bar.
enum class Topic { Sticks, Candy, More, Lab, Set };
inline constexpr std::array topics{Topic::Sticks, Topic::Candy, Topic::More, Topic::Lab,
                                   Topic::Set};

/// The page on which a subject has its column, whether or not it is set.
[[nodiscard]] Topic topicOf(const Lesson& subject);

/// Pupils by the subjects of one topic, between a column of names and one of when each was last
/// seen. It follows the data folder.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Lists the players, and has their folders read.
    explicit ClassModel(Session& session);

    /// The rows, in the order on show.
    [[nodiscard]] const QList<PupilReport>& pupils() const { return m_pupils; }
    /// The subject of a column, unless that is the first or the last.
    [[nodiscard]] std::optional<Lesson> subjectAt(int column) const;
    /// The topic on show.
    [[nodiscard]] Topic topic() const { return m_topic; }
    /// Whether a subject has a column under a topic.
    [[nodiscard]] bool isUnder(const Lesson& subject, Topic topic) const;
    /// Whether a pupil is known to be stuck under a topic or, given none, anywhere.
    [[nodiscard]] bool isStuck(const PupilReport& pupil, std::optional<Topic> topic) const;
    /// The column that the rows are sorted by, or -1 while the stuck pupils come first.
    [[nodiscard]] int sortColumn() const { return m_sortColumn; }
    /// Which way round they are.
    [[nodiscard]] Qt::SortOrder sortOrder() const { return m_sortOrder; }
    /// Whether every folder has been read, or tried.
    [[nodiscard]] bool isComplete() const;
    /// The cell of a player and a subject's key. For a key that is not on show, their name.
    [[nodiscard]] QModelIndex cellOf(const QString& id, const std::string& key) const;

    /// Shows other columns, with the stuck pupils first.
    void setTopic(Topic topic);
    /// Keeps a row in its place while news reorders the others; or none, for -1.
    void pin(int row);

    /// One for each pupil.
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// Two more than the subjects.
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    /// A cell in words. Screen readers get its row's and its column's too.
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    /// A column's title.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    /// The next pupil whose name begins with what was typed, in the same column.
    [[nodiscard]] QModelIndexList match(const QModelIndex& start, int role, const QVariant& value,
                                        int hits, Qt::MatchFlags flags) const override;
    /// Sorts by a column. For -1, the stuck pupils come first.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The rows have caught up with the folders.
    void settled();

private:
    /// Turns to the work that has been set, or away from what has been taken back.
    void followWork();
    /// Notes the order of the listed players' names, and has each row made anew.
    void followRoster();
    /// Makes the rows that are due, and brings the columns and the order up to date.
    void catchUp();
    /// Those of all reports that deserve a row, in the order that they should have.
    [[nodiscard]] QList<PupilReport> wantedRows() const;
    /// The subjects of the topic on show.
    [[nodiscard]] QList<Lesson> wantedColumns() const;
    /// What decides a pupil's place, before the name does.
    [[nodiscard]] qint64 rankOf(const PupilReport& pupil) const;
    /// Replaces the rows by the same pupils', so that the selection stays with its pupil.
    void reorder(const QList<PupilReport>& rows);
    /// When a pupil was last seen, in very few letters.
    [[nodiscard]] static QString seenText(const PupilReport& pupil);

    Session& m_session;
    QList<Lesson> m_outsideLab;
    QList<Lesson> m_set;
    QList<PlayerInfo> m_byName;
    QHash<QString, PupilReport> m_reports; ///< By id. One that is missing is due.
    QList<PupilReport> m_pupils;
    QList<Lesson> m_subjects;
    Topic m_topic = Topic::Sticks;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    int m_pinned = -1;
    QTimer m_catchUpTimer;
    QTimer m_lookTimer;
};

} // namespace lastpick

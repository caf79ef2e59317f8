#include "school/ui/class_model.h"

#include "school/class_table.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"

#include <QLocale>

#include <algorithm>

namespace lastpick {
namespace {

/// How often the folders are listed. Only a record that is new is then read.
constexpr std::chrono::seconds lookPause{2};
/// The news of a whole class comes folder by folder, and one sorting does for all of it.
constexpr std::chrono::milliseconds catchUpPause{50};

/// The row of a player, or -1.
int rowAmong(const QList<PupilReport>& pupils, const QString& id)
{
    const auto row = std::ranges::find(pupils, id, [](const auto& each) { return each.player.id; });
    return row == pupils.end() ? -1 : static_cast<int>(row - pupils.begin());
}

} // namespace

Topic topicOf(const Lesson& subject)
{
    if (subject.isPileChart())
        return Topic::Lab;
    if (subject.type == Lesson::Type::SingleGame)
        return Topic::Set;
    const GameKind kind = subject.position.rules.kind;
    return isFrontGame(kind) ? static_cast<Topic>(kind) : Topic::More;
}

ClassModel::ClassModel(Session& session) : m_session(session)
{
    m_catchUpTimer.setSingleShot(true);
    connect(&m_catchUpTimer, &QTimer::timeout, this, &ClassModel::catchUp);
    connect(&session.workBoard(), &WorkBoard::changed, this, &ClassModel::followWork);
    connect(&session.roster(), &Roster::changed, this, &ClassModel::followRoster);
    connect(&session, &Session::figuresChanged, this, [this](const QString& id) {
        if (m_reports.remove(id) && !m_catchUpTimer.isActive())
            m_catchUpTimer.start(catchUpPause);
    });
    connect(&m_lookTimer, &QTimer::timeout, &session, &Session::refresh);
    m_lookTimer.start(lookPause);
    session.refresh();
    followWork();
}

std::optional<Lesson> ClassModel::subjectAt(int column) const
{
    if (column < 1 || column > m_subjects.size())
        return std::nullopt;
    return m_subjects[column - 1];
}

bool ClassModel::isUnder(const Lesson& subject, Topic topic) const
{
    return topic == Topic::Set ? m_set.contains(subject) : topicOf(subject) == topic;
}

bool ClassModel::isStuck(const PupilReport& pupil, std::optional<Topic> topic) const
{
    const auto counts = [&](const SubjectReport& report) {
        return report.headway == Headway::Stuck && (!topic || isUnder(report.subject, *topic));
    };
    return pupil.reading == Trouble::None && std::ranges::any_of(pupil.begun, counts);
}

bool ClassModel::isComplete() const
{
    return m_reports.size() == m_byName.size()
           && std::ranges::all_of(m_reports,
                                  [](const auto& each) { return each.reading.has_value(); });
}

QModelIndex ClassModel::cellOf(const QString& id, const std::string& key) const
{
    const auto subject = std::ranges::find(m_subjects, key, &Lesson::key);
    const auto column = subject == m_subjects.end() ? 0 : subject - m_subjects.begin() + 1;
    return index(rowAmong(m_pupils, id), static_cast<int>(column));
}

void ClassModel::setTopic(Topic topic)
{
    m_topic = topic;
    sort(-1, Qt::AscendingOrder);
}

void ClassModel::pin(int row)
{
    if (std::exchange(m_pinned, row) >= 0 && row < 0)
        m_catchUpTimer.start(catchUpPause);
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_pupils.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_subjects.size()) + 2;
}

QVariant ClassModel::data(const QModelIndex& cell, int role) const
{
    // A tool tip explains a sign. It would take a name for markup.
    const bool wantsText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole
                           || (role == Qt::ToolTipRole && subjectAt(cell.column()));
    if (!cell.isValid() || !wantsText)
        return {};
    const PupilReport& pupil = m_pupils.at(cell.row());
    const QString name = shownName(pupil.player.name);
    if (cell.column() == 0)
        return name;
    const std::optional<Lesson> subject = subjectAt(cell.column());
    QString text = subject ? pupil.on(*subject).summary() : seenText(pupil);
    if (pupil.reading != Trouble::None)
        text = pupil.reading ? ClassTable::unreadableText() : QString();
    if (role != Qt::AccessibleTextRole)
        return text;
    const QString title = headerData(cell.column(), Qt::Horizontal, Qt::DisplayRole).toString();
    return SpokenText::titled(name, SpokenText::figure(title, text));
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const std::optional<Lesson> subject = subjectAt(section)) {
        const bool mixesGames = m_topic == Topic::More || m_topic == Topic::Set;
        return mixesGames && subject->type != Lesson::Type::Guided ? subject->fullTitle()
                                                                   : subject->title();
    }
    //: The heading of when each pupil was last seen. Keep it short.
    return section == 0 ? tr("Name") : tr("Seen");
}

QModelIndexList ClassModel::match(const QModelIndex& start, int /*role*/, const QVariant& value,
                                  int /*hits*/, Qt::MatchFlags /*flags*/) const
{
    const QString typed = PlayerName::searchForm(value.toString());
    for (int step = 0; step < rowCount() && !typed.isEmpty(); ++step) {
        const int row = (std::max(0, start.row()) + step) % rowCount();
        if (PlayerName::searchForm(shownName(m_pupils[row].player.name)).startsWith(typed))
            return {start.siblingAtRow(row)};
    }
    return {};
}

void ClassModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    m_pinned = -1;
    catchUp();
}

void ClassModel::followWork()
{
    m_outsideLab = lessonsOutsideLab(m_session.workBoard().work());
    m_set = m_session.workBoard().work().value_or(SetWork{}).tasks;
    m_topic = m_set.isEmpty() ? Topic::Sticks : Topic::Set;
    m_sortColumn = -1;
    m_sortOrder = Qt::AscendingOrder;
    followRoster();
}

void ClassModel::followRoster()
{
    m_byName = m_session.roster().list();
    std::ranges::stable_sort(m_byName, PlayerName::isBefore,
                             [](const PlayerInfo& player) { return shownName(player.name); });
    m_reports.clear();
    catchUp();
}

void ClassModel::catchUp()
{
    for (const PlayerInfo& player : std::as_const(m_byName)) {
        if (!m_reports.contains(player.id))
            m_reports.insert(player.id, PupilReport::of(m_session, player, m_outsideLab));
    }
    const QList<PupilReport> rows = wantedRows();
    const QList<Lesson> columns = wantedColumns();
    const auto isShown = [this](const auto& row) { return rowAmong(m_pupils, row.player.id) >= 0; };
    if (columns == m_subjects && rows.size() == m_pupils.size()
        && std::ranges::all_of(rows, isShown)) {
        reorder(rows);
    } else {
        beginResetModel();
        m_pupils = rows;
        m_subjects = columns;
        endResetModel();
    }
    emit settled();
}

QList<PupilReport> ClassModel::wantedRows() const
{
    QList<PupilReport> rows;
    for (const PlayerInfo& player : m_byName) {
        // The first player is on every list, and in most classes is nobody.
        const PupilReport pupil = m_reports.value(player.id);
        if (!player.name.isEmpty() || pupil.seen || pupil.isUnreadable() || m_byName.size() == 1)
            rows << pupil;
    }
    std::ranges::stable_sort(rows, {}, [this](const PupilReport& pupil) { return rankOf(pupil); });
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(rows);
    const int from = rowAmong(rows, m_pupils.value(m_pinned).player.id);
    if (from >= 0 && m_pinned < rows.size())
        rows.move(from, m_pinned);
    return rows;
}

QList<Lesson> ClassModel::wantedColumns() const
{
    if (m_topic == Topic::Set)
        return m_set;
    QList<Lesson> subjects =
        m_topic == Topic::Lab ? labSubjectsOf(m_reports.values()) : m_outsideLab;
    subjects.removeIf([this](const Lesson& subject) { return topicOf(subject) != m_topic; });
    return subjects;
}

qint64 ClassModel::rankOf(const PupilReport& pupil) const
{
    if (const std::optional<Lesson> subject = subjectAt(m_sortColumn))
        return static_cast<qint64>(pupil.on(*subject).headway);
    if (m_sortColumn >= 0)
        return m_sortColumn > 0 && pupil.seen ? -pupil.seen->toMSecsSinceEpoch() : 0;
    return isStuck(pupil, m_topic) ? 0 : 1;
}

void ClassModel::reorder(const QList<PupilReport>& rows)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& cell : before)
        after << cell.siblingAtRow(rowAmong(rows, m_pupils.at(cell.row()).player.id));
    m_pupils = rows;
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

QString ClassModel::seenText(const PupilReport& pupil)
{
    if (!pupil.seen)
        return tr("never");
    const QDateTime seen = pupil.seen->toLocalTime();
    const qint64 minutes = seen.secsTo(QDateTime::currentDateTime()) / 60;
    if (minutes < 60)
        //: So many minutes ago. Keep it short.
        return minutes < 2 ? tr("now") : tr("%1 min").arg(minutes);
    return seen.date() == QDate::currentDate()
               ? QLocale().toString(seen.time(), QLocale::ShortFormat)
               : QLocale().toString(seen.date(), QLocale::ShortFormat);
}

} // namespace lastpick

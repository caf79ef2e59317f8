#include "school/ui/class_model.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"

namespace lastpick {
namespace {

/// The changes of a whole class come folder by folder, and one update does for all.
constexpr std::chrono::milliseconds updatePause{50};

/// A pupil's name, with their partner's if the pair is stuck in one of the lessons. Then the two
/// need help together.
QString nameWithPartner(const PupilReport& pupil, const QList<Lesson>& lessons)
{
    for (const LessonReport& report : pupil.stuck()) {
        if (const QString partner = report.partner.value_or(QString());
            !partner.isEmpty() && lessons.contains(report.lesson))
            return shownName(pupil.player.name) + " + " + partner;
    }
    return shownName(pupil.player.name);
}

} // namespace

GridCell GridCell::at(const QModelIndex& index)
{
    return index.data(ClassModel::CellRole).value<GridCell>();
}

ClassModel::ClassModel()
{
    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit updated();
    });
}

std::optional<Lesson> ClassModel::lessonAt(int column) const
{
    if (column < 1 || column > m_lessons.size())
        return std::nullopt;
    return m_lessons[column - 1];
}

void ClassModel::setPupils(Session& session, const QList<PlayerInfo>& pupils)
{
    QStringList ids;
    for (const PlayerInfo& pupil : pupils)
        ids << pupil.id;
    if (m_report && ids == m_ids)
        return;
    beginResetModel();
    m_ids = ids;
    m_report = std::make_unique<ClassReport>(session, pupils);
    connect(m_report.get(), &ClassReport::changed, this, [this] {
        if (!m_updateTimer.isActive())
            m_updateTimer.start(updatePause);
    });
    endResetModel();
}

void ClassModel::setColumns(const QList<Lesson>& lessons, const std::optional<SetWork>& work)
{
    if (lessons == m_lessons && work == m_work)
        return;
    beginResetModel();
    m_lessons = lessons;
    m_work = work;
    endResetModel();
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lessons.size()) + (m_work ? 3 : 2);
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PupilReport& pupil = m_report->pupils().at(index.row());
    const auto cell = [&] { return cellAt(index.row(), index.column()); };
    switch (role) {
    case CellRole: return QVariant::fromValue(cell());
    case SortRole: return cell().rank;
    case UrgencyRole: return index.row() - (pupil.isStuckIn(m_lessons) ? rowCount() : 0);
    case Qt::DisplayRole: return cell().text;
    case Qt::ToolTipRole:
        // A tool tip explains a sign. It would take a partner's name for markup.
        return cell().lesson ? "<p>" + cell().text.toHtmlEscaped() : "";
    case Qt::AccessibleTextRole:
        if (index.column() == 0)
            return cell().text;
        return SpokenText::titled(
            shownName(pupil.player.name),
            SpokenText::figure(
                headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
                cell().text));
    default: return {};
    }
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const std::optional<Lesson> lesson = lessonAt(section))
        return m_work && lesson->type != Lesson::Type::Guided ? lesson->fullTitle()
                                                              : lesson->title();
    if (section == 0)
        return tr("Name");
    if (m_work)
        return section == columnCount() - 1 ? tr("Handed in") : tr("Done");
    //: The heading of when each pupil was last seen. Keep it short.
    return tr("Seen");
}

GridCell ClassModel::cellAt(int row, int column) const
{
    const PupilReport& pupil = m_report->pupils().at(row);
    if (column == 0)
        return {&pupil, {}, nameWithPartner(pupil, m_lessons), row};
    GridCell cell{&pupil, lessonAt(column), m_work ? tr("not yet") : tr("never")};
    if (cell.lesson) {
        const LessonReport report = pupil.on(*cell.lesson);
        cell.text = report.summary();
        cell.rank = static_cast<qint64>(report.status);
    } else if (m_work && column < columnCount() - 1) {
        cell.rank = pupil.on(*m_work).done;
        cell.text = tr("%1 of %2").arg(cell.rank).arg(m_work->tasks.size());
    } else if (const auto time = m_work ? pupil.on(*m_work).handedIn : pupil.seen) {
        cell.text = shortTime(time->toLocalTime());
        cell.rank = -time->toMSecsSinceEpoch();
    }
    if (!pupil.isWhole())
        cell.text = pupil.failure ? ClassReport::unreadableText() : QString();
    return cell;
}

QString ClassModel::shortTime(const QDateTime& time)
{
    const qint64 minutes = time.secsTo(QDateTime::currentDateTime()) / 60;
    const qint64 days = time.date().daysTo(QDate::currentDate());
    if (minutes < 60)
        //: So many minutes ago. Keep it short.
        return minutes < 2 ? tr("now") : tr("%1 min").arg(minutes);
    if (days == 0)
        return QLocale().toString(time.time(), QLocale::ShortFormat);
    return days < 7 ? QLocale().dayName(time.date().dayOfWeek())
                    : QLocale().toString(time.date(), QLocale::ShortFormat);
}

} // namespace lastpick

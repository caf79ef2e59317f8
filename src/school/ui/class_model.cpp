#include "school/ui/class_model.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"

namespace lastpick {
namespace {

/// The news of a whole class comes folder by folder, and one update does for all of it.
constexpr std::chrono::milliseconds updatePause{50};

} // namespace

ClassModel::ClassModel(Session& session)
    : m_session(session), m_report(std::make_unique<ClassReport>(session, QList<PlayerInfo>()))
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

void ClassModel::setPupils(const QList<PlayerInfo>& pupils)
{
    QStringList ids;
    for (const PlayerInfo& pupil : pupils)
        ids << pupil.id;
    if (ids == m_ids)
        return;
    beginResetModel();
    m_ids = ids;
    m_report = std::make_unique<ClassReport>(m_session, pupils);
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

QVariant ClassModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid())
        return {};
    const PupilReport& pupil = m_report->pupils().at(cell.row());
    const auto isStuck = [&](const Lesson& each) {
        return pupil.on(each).status == LessonStatus::Stuck;
    };
    switch (role) {
    case Qt::DisplayRole: return textOf(pupil, cell.column());
    case SortRole: return rankOf(cell);
    case UrgencyRole:
        return cell.row() - (std::ranges::any_of(m_lessons, isStuck) ? rowCount() : 0);
    case Qt::ToolTipRole:
        // A tool tip explains a sign. It would take a partner's name for markup.
        return lessonAt(cell.column()) ? "<p>" + textOf(pupil, cell.column()).toHtmlEscaped() : "";
    case Qt::AccessibleTextRole:
        if (cell.column() == 0)
            return textOf(pupil, 0);
        return SpokenText::titled(
            shownName(pupil.player.name),
            SpokenText::figure(
                headerData(cell.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
                textOf(pupil, cell.column())));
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

QString ClassModel::textOf(const PupilReport& pupil, int column) const
{
    if (column == 0) {
        // A pair that is stuck needs help as a pair.
        QString names = shownName(pupil.player.name);
        for (const LessonReport& report : pupil.stuck()) {
            if (const QString partner = report.partner.value_or(QString());
                !partner.isEmpty() && m_lessons.contains(report.lesson))
                return names + " + " + partner;
        }
        return names;
    }
    if (!pupil.isWhole())
        return pupil.failure ? ClassReport::unreadableText() : QString();
    if (const std::optional<Lesson> lesson = lessonAt(column))
        return pupil.on(*lesson).summary();
    if (m_work && column < columnCount() - 1)
        return tr("%1 of %2").arg(pupil.on(*m_work).done).arg(m_work->tasks.size());
    if (const std::optional<QDateTime> time = timeOf(pupil))
        return shortTime(time->toLocalTime());
    return m_work ? tr("not yet") : tr("never");
}

qint64 ClassModel::rankOf(const QModelIndex& cell) const
{
    const PupilReport& pupil = m_report->pupils().at(cell.row());
    if (cell.column() == 0)
        return cell.row();
    if (const std::optional<Lesson> lesson = lessonAt(cell.column()))
        return static_cast<qint64>(pupil.on(*lesson).status);
    if (m_work && cell.column() < columnCount() - 1)
        return pupil.on(*m_work).done;
    const std::optional<QDateTime> time = timeOf(pupil);
    return time ? -time->toMSecsSinceEpoch() : 0;
}

std::optional<QDateTime> ClassModel::timeOf(const PupilReport& pupil) const
{
    return m_work ? pupil.on(*m_work).handedIn : pupil.seen;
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

#include "school/work_board.h"

#include "learn/lesson.h"
#include "learn/progress.h"
#include "text/codes.h"

#include <QDateTime>
#include <QJsonDocument>

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

constexpr QLatin1String setWorkKey("work/set");
constexpr QLatin1String adoptedWorkKey("choices/work");

/// The value that stores some work.
QString workLine(const SetWork& work)
{
    return QString::fromUtf8(QJsonDocument(work.toJson()).toJson(QJsonDocument::Compact));
}

} // namespace

WorkBoard::WorkBoard(DataFolder& shared, DataFolder& computer)
    : m_shared(shared), m_computer(computer)
{
    connect(&shared, &DataFolder::changed, this, &WorkBoard::follow);
    connect(&computer, &DataFolder::changed, this, &WorkBoard::follow);
    follow();
}

void WorkBoard::share(const std::optional<SetWork>& work)
{
    const qint64 stamp = std::max(QDateTime::currentMSecsSinceEpoch(), latest().stamp + 1);
    m_shared.add({.facts = {{setWorkKey, {stamp, work ? workLine(*work) : QString()}}}});
}

void WorkBoard::openHere(const SetWork& work)
{
    // Not the clock's stamp: if that were fast, it would hide what the teacher sets next.
    if (work != m_work)
        m_computer.add({.facts = {{setWorkKey, {latest().stamp + 1, workLine(work)}}}});
}

Fact WorkBoard::latest() const
{
    const Fact shared = m_shared.facts().value(setWorkKey);
    const Fact local = m_computer.facts().value(setWorkKey);
    return local.stamp > shared.stamp ? local : shared;
}

void WorkBoard::follow()
{
    std::optional<SetWork> work;
    if (const QJsonDocument json = QJsonDocument::fromJson(latest().value.toUtf8());
        json.isObject()) {
        if (const Expected<SetWork> read = SetWork::fromJson(json.object()))
            work = *read;
    }
    if (std::exchange(m_work, work) != work)
        emit changed();
}

bool WorkDone::has(const Lesson& task) const
{
    return Progress(m_folder).isDone(task.rewardKey());
}

std::optional<Rules> WorkDone::adoptLabRules(const SetWork& work)
{
    const std::optional<Rules> rules = work.labRules();
    const QString name = nameFrom(workLine(work));
    if (!rules || m_folder.value(adoptedWorkKey) == name)
        return std::nullopt;
    m_folder.set({{adoptedWorkKey, name}});
    return rules;
}

} // namespace lastpick

#include "learn/ui/work_shelf.h"

#include <QEvent>

namespace lastpick {

WorkShelf::WorkShelf(Session& session, QWidget* parent) : WorkCard(parent), m_session(session)
{
    connect(&session.workBoard(), &WorkBoard::changed, this, &WorkShelf::follow);
    connect(&session.player().folder(), &DataFolder::changed, this, &WorkShelf::follow);
    follow();
}

void WorkShelf::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        follow();
    WorkCard::changeEvent(event);
}

void WorkShelf::follow()
{
    const std::optional<SetWork>& work = m_session.workBoard().work();
    const WorkDone done(m_session.player().folder());
    if (work)
        present(*work, [&done](const Task& task) { return done.has(task); });
    setVisible(work.has_value());
    emit changed();
}

} // namespace lastpick

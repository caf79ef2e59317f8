#include "school/ui/task_tile.h"

#include "widgets/painting.h"

namespace lastpick {

TaskTile::TaskTile(const Lesson& task, int number, QWidget* parent)
    : Button(parent), m_subject(task), m_number(number)
{
    setObjectName("task " + SetWork::itemOf(task));
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void TaskTile::present(State state)
{
    m_state = state;
    setAccessibleName(m_subject.fullTitle());
    const QString next = isNext() ? tr("This is your next step.") : QString();
    setAccessibleDescription(state == State::Done ? tr("Done.") : next);
    update();
}

QSize TaskTile::sizeHint() const
{
    return {theme().em(14), theme().em(4)};
}

QSize TaskTile::minimumSizeHint() const
{
    return {theme().em(8.2), theme().em(2.8)};
}

void TaskTile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const QRectF face = insideFocusMark(rect());
    const QColor ink = isNext() ? look.onGold : look.text;
    QPainter painter(this);
    paintRounded(painter, face, look.radius(), isNext() ? look.gold : look.page,
                 underMouse() ? look.text : QColor(Qt::transparent));
    if (showsFocus(*this))
        paintFocusMark(painter, rect(), 1.2 * look.radius(), palette());

    QRectF disc(0, 0, look.em(1.8), look.em(1.8));
    disc.moveCenter({face.left() + look.em(1.35), face.center().y()});
    paintPill(painter, disc, m_state == State::Done ? look.accent : look.card);
    if (m_state == State::Done)
        paintMark(painter, Mark::Tick, disc.marginsRemoved(QMarginsF() + disc.width() / 6),
                  look.onAccent);
    else
        paintText(painter, disc, QString::number(m_number), {TextRole::Strong, look.text});

    const QRectF words = face.adjusted(look.em(2.6), look.em(0.25), -look.em(0.3), -look.em(0.2));
    const int flags = Qt::AlignLeft | Qt::AlignVCenter;
    paintText(painter, words.adjusted(0, 0, 0, -0.6 * words.height()), m_subject.course(),
              {TextRole::Small, isNext() ? ink : look.softText, flags});
    paintText(painter, words.adjusted(0, 0.36 * words.height(), 0, 0), m_subject.title(),
              {TextRole::Strong, ink, flags | Qt::TextWordWrap});
}

} // namespace lastpick

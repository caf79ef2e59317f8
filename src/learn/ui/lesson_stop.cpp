#include "learn/ui/lesson_stop.h"

#include "learn/lesson_text.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {

LessonStop::LessonStop(Lesson lesson, int number, QWidget* parent)
    : Button(parent), m_lesson(std::move(lesson)), m_number(number)
{
    setObjectName(QString::fromStdString(m_lesson.key));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LessonStop::present(const std::vector<std::string>& doneKeys, const std::string& nextKey)
{
    m_earned = std::ranges::count(doneKeys, m_lesson.key) > 0 ? Earned::Tick : Earned::Nothing;
    if (m_lesson.goal == Goal::Challenge && std::ranges::count(doneKeys, m_lesson.rewardKey()) > 0)
        m_earned = Earned::Star;
    setDefault(m_lesson.key == nextKey);
    setPlainText(lessonWords(m_lesson.key).title);
    //: For screen readers. %1 is a game, %2 a number and %3 the lesson's title.
    setAccessibleName(
        tr("%1, lesson %2: %3")
            .arg(RulesText::gameName(m_lesson.kind()), QString::number(m_number), text()));
    setAccessibleDescription(paragraph(
        {m_solved > 0 ? SpokenText::titled(solvedText(m_solved), {}) : QString(),
         isDone() ? tr("Done.") : QString(), hasStar() ? tr("You have its star.") : QString(),
         isDefault() ? tr("This is your next step.") : QString()}));
    update();
}

QPointF LessonStop::discCentre() const
{
    return {width() / 2.0, 2.9 * theme().unit};
}

QSize LessonStop::sizeHint() const
{
    return {theme().em(6), theme().em(9)};
}

void LessonStop::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const qreal side = look.em(isDefault() || m_lesson.goal == Goal::Challenge ? 4.4 : 3.4);
    QRectF disc(0, 0, side, side);
    disc.moveCenter(discCentre());
    QPainter painter(this);
    paintDisc(painter, disc);
    if (underMouse() || isDefault())
        paintRing(painter, disc, side / 2, underMouse() ? look.text : look.gold);
    if (showsFocus(*this))
        paintFocusMark(painter, rect(), look.radius(), palette());

    const QRectF title(look.em(0.3), look.em(5.5), width() - look.em(0.6), look.em(1.7));
    paintText(painter, title, text(), {isDefault() ? TextRole::Strong : TextRole::Body, look.text});
    QStringList news;
    if (isDefault())
        news << tr("Next");
    if (m_solved > 0)
        news << solvedText(m_solved);
    paintText(painter, title.translated(0, look.em(1.5)), news.join(u" · "),
              {TextRole::Strong, look.accent});
}

void LessonStop::paintDisc(QPainter& painter, const QRectF& disc) const
{
    const Theme& look = theme();
    const qreal inset = disc.width() / 5;
    const QRectF inner = disc.adjusted(inset, inset, -inset, -inset);
    if (isDone() && !hasStar()) {
        paintPill(painter, disc, look.accent);
        paintMark(painter, Mark::Tick, inner, look.onAccent);
    } else if (hasStar() || isDefault()) {
        paintPill(painter, disc, look.gold);
        paintMark(painter, hasStar() ? Mark::Star : Mark::Play, inner, look.onGold);
    } else {
        paintPill(painter, disc, look.card);
        paintRing(painter, disc, disc.width() / 2, look.line);
        if (m_lesson.goal == Goal::Challenge)
            paintMark(painter, Mark::Star, inner, look.line);
        else
            paintText(painter, inner, QString::number(m_number), {TextRole::Title, look.softText});
    }
}

} // namespace lastpick

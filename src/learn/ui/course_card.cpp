#include "learn/ui/course_card.h"

#include "play/ui/board/game_art.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QHBoxLayout>

namespace lastpick {
namespace {

// The felt and the path share the card's width in this ratio.
constexpr int feltShare = 1;
constexpr int pathShare = 4;

} // namespace

CourseCard::CourseCard(GameKind kind, QWidget* parent) : QWidget(parent), m_kind(kind)
{
    setAccessibleRole(*this, QAccessible::Grouping);
    auto* path = new QHBoxLayout;
    path->setSpacing(0);
    auto* row = new QHBoxLayout(this);
    row->addStretch(feltShare);
    row->addLayout(path, pathShare);
    for (const Lesson& lesson : allLessons()) {
        if (lesson.kind() != kind)
            continue;
        auto* stop = new LessonStop(lesson, path->count() + 1, this);
        path->addWidget(stop, 1);
        m_stops.push_back(stop);
        connect(stop, &Button::clicked, this, [this, key = lesson.key] { emit lessonChosen(key); });
    }
}

void CourseCard::present(const std::vector<std::string>& doneKeys, const std::string& nextKey)
{
    for (LessonStop* stop : m_stops)
        stop->present(doneKeys, nextKey);
    const auto done = std::ranges::count_if(m_stops, &LessonStop::isDone);
    setAccessibleName(RulesText::gameName(m_kind));
    setAccessibleDescription(m_stops.back()->hasStar()
                                 ? tr("Challenge won")
                                 : tr("%1 of %2").arg(done).arg(m_stops.size()));
    update();
}

void CourseCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const int margin = look.em(0.9);
    QPainter painter(this);
    paintRounded(painter, insideFocusMark(rect()), 1.4 * look.radius(), look.card, look.line);
    paintEmblem(painter, {margin, margin, m_stops.front()->x() - margin, height() - 2 * margin});
    for (std::size_t index = 1; index < m_stops.size(); ++index) {
        const LessonStop& from = *m_stops[index - 1];
        const LessonStop& to = *m_stops[index];
        painter.setPen(QPen(from.isDone() ? look.accent : look.line, look.em(0.45)));
        painter.drawLine(from.pos() + from.discCentre(), to.pos() + to.discCentre());
    }
}

void CourseCard::paintEmblem(QPainter& painter, const QRect& box) const
{
    const Theme& look = theme();
    paintFelt(painter, box, artOf(m_kind).felt, look.radius());
    const QRectF line(box.left() + look.em(0.4), box.bottom() - look.em(2.2),
                      box.width() - look.em(0.8), look.em(1.6));
    const QRectF name = line.adjusted(0, -look.em(1.9), 0, -look.em(1.5));
    paintText(painter, name, accessibleName(), {TextRole::Title, look.feltText});
    paintText(painter, line, accessibleDescription(), {TextRole::Body, look.feltSoftText});

    // Three pieces: side by side if they are tall, and one above the other if they are wide.
    const QRectF room(QPointF(box.left() + box.width() / 5.0, box.top() + look.em(0.9)),
                      QPointF(box.right() - box.width() / 5.0, name.top() - look.em(0.3)));
    const bool areTall = artOf(m_kind).design.height() > artOf(m_kind).design.width();
    const QPointF step =
        areTall ? QPointF(room.width() / 3, 0) : QPointF(room.width() / 6, room.height() / 4);
    const QRectF first(room.topLeft(), room.bottomRight() - 2 * step);
    for (int piece = 0; piece < 3; ++piece)
        paintPiece(painter, {m_kind, piece, piece}, first.translated(piece * step));
}

} // namespace lastpick

#include "learn/ui/course_band.h"

#include "learn/lesson.h"
#include "learn/round_text.h"
#include "learn/ui/figure_art.h"
#include "play/ui/board/game_art.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

namespace lastpick {
namespace {

/// The width of the part of a band that names its game.
constexpr qreal gameUnits = 11;

} // namespace

LessonStop::LessonStop(Lesson lesson, int number, QWidget* parent)
    : Button(parent), m_lesson(std::move(lesson)), m_number(number)
{
    setObjectName(QString::fromStdString(m_lesson.key));
}

void LessonStop::present(const Progress& progress, bool isNext)
{
    m_isDone = progress.isDone(m_lesson.key);
    m_stars = progress.starsIn(m_lesson);
    m_animal = isNext ? std::optional(progress.animal()) : std::nullopt;
    setAccessibleName(m_lesson.fullTitle());
    setAccessibleDescription(
        paragraph({m_isDone ? tr("Done.") : RoundText::stars(m_stars, m_lesson),
                   isNext ? tr("This is your next step.") : QString()}));
    update();
}

QRectF LessonStop::disc() const
{
    const qreal side = std::min(width(), height() - theme().em(1.3));
    return {(width() - side) / 2, 0, side, side};
}

void LessonStop::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const QRectF face = insideFocusMark(disc());
    const QRectF inner = face - QMarginsF(1, 1, 1, 1) * face.width() / 7;
    QPainter painter(this);
    if (m_animal) {
        paintPill(painter, face, isDefault() ? look.gold : look.feltText);
        paintAnimal(painter, *m_animal, Mood::Calm, inner);
    } else if (m_isDone) {
        paintSticker(painter, m_lesson, face);
    } else {
        paintPill(painter, face, look.felt(artOf(m_lesson.game()).felt).edge, look.feltSoftText);
        if (m_lesson.type == Lesson::Type::Challenge)
            paintMark(painter, Mark::Star, inner, look.feltSoftText);
        else
            paintText(painter, inner, QString::number(m_number), {TextRole::Title, look.feltText});
    }
    if (showsFocus(*this) || underMouse())
        paintRing(painter, disc(), disc().width() / 2, look.feltText);
    for (int star = 0; star < m_stars; ++star)
        paintMark(painter, Mark::Star,
                  {face.right() + 2, face.top() + star * face.height() / 4, face.height() / 4,
                   face.height() / 4},
                  look.gold);
    paintText(painter, QRectF(0, disc().bottom(), width(), height() - disc().bottom()),
              m_lesson.title(), {TextRole::Small, look.feltText});
}

CourseBand::CourseBand(GameKind game, QWidget* parent) : QWidget(parent), m_game(game)
{
    int number = 0;
    for (const Lesson& lesson : courseOf(game))
        new LessonStop(lesson, ++number, this);
}

void CourseBand::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    paintFelt(painter, rect(), artOf(m_game).felt, 1.2 * look.radius());
    const QRectF name(look.em(0.6), height() - look.em(2.3), look.em(gameUnits - 1), look.em(1.9));
    paintText(painter, name, RulesText::gameName(m_game), {TextRole::Title, look.feltText});
    const QSizeF design = artOf(m_game).design;
    const int count = design.width() > design.height() ? 2 : 3;
    const qreal step = look.em(count == 2 ? 4 : 2);
    for (int piece = 0; piece < count; ++piece) {
        paintPiece(painter, {m_game, piece, piece},
                   {name.center().x() + (piece - count / 2.0) * step, 0.1 * height(), step,
                    name.top() - 0.1 * height()});
    }
    QPolygonF trail;
    for (const LessonStop* stop : stops())
        trail << stop->disc().center() + stop->pos();
    const PainterState state(painter);
    QPen dots(QColor(255, 255, 255, 110), 3 * look.stroke(), Qt::DotLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 3});
    painter.setPen(dots);
    painter.drawPolyline(trail);
}

void CourseBand::resizeEvent(QResizeEvent* /*event*/)
{
    const Theme& look = theme();
    const int step = (width() - look.em(gameUnits + 0.5)) / static_cast<int>(stops().size());
    const int tall = std::min(look.em(6.4), height() * 86 / 100);
    const int narrow = std::min(step, look.em(9));
    int index = 0;
    for (LessonStop* stop : stops()) {
        const int top = (height() - tall) * (index % 2 == 0 ? 1 : 4) / 5;
        stop->setGeometry(look.em(gameUnits) + index++ * step + (step - narrow) / 2, top, narrow,
                          tall);
    }
}

} // namespace lastpick

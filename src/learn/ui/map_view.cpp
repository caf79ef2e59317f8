#include "learn/ui/map_view.h"

#include "learn/round_text.h"
#include "learn/ui/learn_art.h"
#include "learn/ui/picture_button.h"
#include "play/ui/board/game_art.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QBoxLayout>
#include <QEvent>

namespace lastpick {
namespace {

/// The width of the part of a band that names its game.
constexpr qreal gameUnits = 11;

/// So many of the latest mistakes make one go at practice.
constexpr std::size_t mistakesAtOnce = 3;

} // namespace

/// One lesson on the map: its number, its sticker, or the animal that stands on it.
class LessonStop : public Button {
    Q_DECLARE_TR_FUNCTIONS(LessonStop)

public:
    /// The stop of a lesson, which is that many along its course, counting from 1.
    LessonStop(Lesson lesson, int number, QWidget* parent)
        : Button(parent), m_lesson(std::move(lesson)), m_number(number)
    {
        setObjectName(QString::fromStdString(m_lesson.key));
    }

    /// The lesson that the stop opens.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// Shows how far a player is with the lesson. The animal stands on the one to play next.
    void present(const Progress& progress, bool isNext)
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

    /// The disc, within the button.
    [[nodiscard]] QRectF disc() const
    {
        const qreal side = std::min(width(), height() - theme().em(1.3));
        return {(width() - side) / 2, 0, side, side};
    }

protected:
    /// Draws the disc, the stars won so far and the title.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& look = theme();
        const QRectF face = insideFocusMark(disc());
        const QRectF inner = face - QMarginsF(1, 1, 1, 1) * face.width() / 7;
        QPainter painter(this);
        if (m_animal) {
            paintPill(painter, face, isDefault() ? look.gold : look.feltText);
            paintAnimal(*m_animal, Mood::Calm, painter, inner);
        } else if (m_isDone) {
            paintSticker(painter, m_lesson, face);
        } else {
            paintPill(painter, face, look.felt(artOf(m_lesson.game()).felt).edge,
                      look.feltSoftText);
            if (m_lesson.type == Lesson::Type::Challenge)
                paintMark(painter, Mark::Star, inner, look.feltSoftText);
            else
                paintText(painter, inner, QString::number(m_number),
                          {TextRole::Title, look.feltText});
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

private:
    Lesson m_lesson;
    int m_number;
    int m_stars = 0;
    bool m_isDone = false;
    std::optional<Animal> m_animal;
};

namespace {

/// One course on the map: a strip of its game's felt, with a trail of stops.
class CourseBand : public QWidget {
public:
    /// The band of a game's course.
    CourseBand(GameKind game, QWidget* parent) : QWidget(parent), m_game(game)
    {
        for (const Lesson& lesson : courseOf(game))
            m_stops << new LessonStop(lesson, static_cast<int>(m_stops.size()) + 1, this);
    }

    /// The stops, from left to right.
    [[nodiscard]] QList<LessonStop*> stops() const { return m_stops; }

protected:
    /// Draws the felt, the game's pieces and name, and the trail.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& look = theme();
        QPainter painter(this);
        paintFelt(painter, rect(), artOf(m_game).felt, 1.2 * look.radius());
        const QRectF name(look.em(0.6), height() - look.em(2.3), look.em(gameUnits - 1),
                          look.em(1.9));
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

    /// Spreads the stops along the band.
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const Theme& look = theme();
        const int step = (width() - look.em(gameUnits + 0.5)) / static_cast<int>(stops().size());
        const int tall = std::min(look.em(6.4), height() * 86 / 100);
        const int narrow = std::min(step, look.em(9));
        int index = 0;
        for (LessonStop* stop : stops()) {
            const int top = (height() - tall) * (index % 2 == 0 ? 1 : 4) / 5;
            stop->setGeometry(look.em(gameUnits) + index++ * step + (step - narrow) / 2, top,
                              narrow, tall);
        }
    }

private:
    GameKind m_game;
    QList<LessonStop*> m_stops;
};

/// Makes the button with which a player chooses an animal.
PictureButton* newAnimalButton(Animal animal, Progress& progress, QWidget* parent)
{
    auto* button = new PictureButton(parent);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    const auto choose = [&progress, animal] { progress.setAnimal(animal); };
    button->present(
        {{keyOf(animal), {}, choose}, std::bind_front(paintAnimal, animal, Mood::Calm)});
    return button;
}

} // namespace

MapView::MapView(Progress& progress, QWidget* parent)
    : QWidget(parent), m_progress(progress), m_practice(new PictureButton(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    auto* column = new QVBoxLayout(this);
    for (const GameKind game : gameKinds) {
        auto* band = new CourseBand(game, this);
        column->addWidget(band, 1);
        m_stops << band->stops();
    }
    for (const LessonStop* stop : std::as_const(m_stops))
        connect(stop, &Button::clicked, this, [this, stop] { emit lessonChosen(stop->lesson()); });
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const auto& [animal, key] : enumKeys<Animal>) {
        m_animals.emplace_back(animal, newAnimalButton(animal, progress, this));
        row->addWidget(m_animals.back().second);
    }
    row->addStretch();
    row->addWidget(m_practice);
    setTabOrder(m_animals.back().second, m_practice);
    connect(&progress.work(), &PlayerWork::changed, this, [this] {
        if (isVisible())
            present();
    });
}

void MapView::putOnTop(QWidget& banner)
{
    m_banner = &banner;
    qobject_cast<QVBoxLayout*>(layout())->insertWidget(0, &banner);
}

void MapView::takeFocus()
{
    present();
    const auto next = std::ranges::find_if(m_stops, &LessonStop::isDefault);
    if (hasBanner())
        m_banner->setFocus();
    else
        (next == m_stops.end() ? m_stops.first() : *next)->setFocus();
}

void MapView::present()
{
    const std::optional<Lesson> next = nextLesson(m_progress.doneKeys(), m_progress.lastLesson());
    for (LessonStop* stop : std::as_const(m_stops)) {
        stop->setDefault(stop->lesson() == next && !hasBanner());
        stop->present(m_progress, stop->lesson() == next);
    }
    for (const auto& [animal, button] : m_animals) {
        button->setAccessibleName(animalName(animal));
        button->setAccessibleDescription(tr("Your animal"));
        button->setChecked(animal == m_progress.animal());
        button->setFixedSize(QSize(1, 1) * theme().em(3.6));
    }
    const auto mistakes = std::ssize(m_progress.mistakes());
    m_practice->present(
        {Action{"practise", tr("My mistakes: %1").arg(mistakes), [this] { practise(); }}});
    m_practice->setMinimumWidth(theme().em(14));
    m_practice->setVisible(mistakes > 0);
    layout()->setContentsMargins(theme().em(1), theme().em(0.7), theme().em(1), theme().em(0.4));
    layout()->setSpacing(theme().em(0.45));
}

bool MapView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange || type == QEvent::FontChange || type == QEvent::Show)
        present();
    return QWidget::event(event);
}

void MapView::practise()
{
    std::vector<Position> starts;
    for (const Mistake& mistake : m_progress.mistakes())
        starts.push_back(mistake.position);
    starts.resize(std::min(starts.size(), mistakesAtOnce));
    if (!starts.empty())
        emit lessonChosen(Lesson::practice(starts));
}

} // namespace lastpick

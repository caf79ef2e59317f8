#include "learn/ui/map_view.h"

#include "learn/round_text.h"
#include "learn/ui/figure_art.h"
#include "learn/ui/picture_button.h"
#include "play/ui/board/game_art.h"
#include "text/rules_text.h"
#include "widgets/painting.h"
#include <QBoxLayout>
#include <QEvent>

#include <cstdlib>

namespace lastpick {
namespace {

/// The width of the part of a band that names its game.
constexpr qreal gameUnits = 11;

/// So many of the latest mistakes make one go at practice.
constexpr std::size_t mistakesAtOnce = 3;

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

MapView::MapView(Progress& progress, QWidget* parent)
    : QWidget(parent), m_progress(progress), m_practice(new PictureButton(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    auto* column = new QVBoxLayout(this);
    for (const GameKind game : gameKinds)
        column->addWidget(new CourseBand(game, this), 1);
    for (const LessonStop* stop : findChildren<LessonStop*>())
        connect(stop, &Button::clicked, this, [this, stop] { emit lessonChosen(stop->lesson()); });
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const auto& [animal, key] : enumKeys<Animal>)
        row->addWidget(addAnimal(animal));
    row->addStretch();
    row->addWidget(m_practice);
    setTabOrder(m_animals.back().second, m_practice);
    m_practice->setObjectName("practise");
    connect(m_practice, &Button::clicked, this, [this] {
        std::vector<Position> starts;
        for (const Mistake& mistake : m_progress.mistakes().kept)
            starts.push_back(mistake.table);
        starts.resize(std::min(starts.size(), mistakesAtOnce));
        if (!starts.empty())
            emit lessonChosen(Lesson::practice(starts));
    });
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
    const QList<LessonStop*> stops = findChildren<LessonStop*>();
    const auto next = std::ranges::find_if(stops, &LessonStop::isDefault);
    if (hasBanner())
        m_banner->setFocus();
    else
        (next == stops.end() ? stops.first() : *next)->setFocus();
}

void MapView::present()
{
    const std::optional<Lesson> next = nextLesson(m_progress.doneKeys(), m_progress.lastLesson());
    for (LessonStop* stop : findChildren<LessonStop*>()) {
        stop->setDefault(stop->lesson() == next && !hasBanner());
        stop->present(m_progress, stop->lesson() == next);
    }
    for (const auto& [animal, button] : m_animals) {
        button->setAccessibleName(nameOf(animal));
        button->setAccessibleDescription(tr("Your animal"));
        button->setChecked(animal == m_progress.animal());
        button->setFixedSize(QSize(1, 1) * theme().em(3.6));
    }
    const auto mistakes = static_cast<int>(m_progress.mistakes().kept.size());
    m_practice->setText(tr("My mistakes: %1").arg(mistakes));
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

PictureButton* MapView::addAnimal(Animal animal)
{
    auto* button = new PictureButton(this);
    button->setObjectName(keyOf(animal));
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setPicture([animal](QPainter& painter, const QRectF& box) {
        paintAnimal(painter, animal, Mood::Calm, box);
    });
    connect(button, &Button::clicked, this, [this, animal] { m_progress.setAnimal(animal); });
    m_animals.emplace_back(animal, button);
    return button;
}

QString MapView::nameOf(Animal animal)
{
    switch (animal) {
    case Animal::Fox: return tr("Fox");
    case Animal::Cat: return tr("Cat");
    case Animal::Panda: return tr("Panda");
    case Animal::Frog: return tr("Frog");
    case Animal::Rabbit: return tr("Rabbit");
    case Animal::Owl: return tr("Owl");
    case Animal::Pig: return tr("Pig");
    case Animal::Lion: return tr("Lion");
    }
    std::abort();
}

} // namespace lastpick

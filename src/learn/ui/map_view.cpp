#include "learn/ui/map_view.h"

#include "learn/ui/course_band.h"
#include "learn/ui/figure_art.h"
#include "learn/ui/picture_button.h"

#include <QBoxLayout>
#include <QEvent>

#include <cstdlib>

namespace lastpick {
namespace {

/// So many of the latest mistakes make one go at practice.
constexpr std::size_t mistakesAtOnce = 3;

} // namespace

MapView::MapView(Progress& progress, QWidget* parent)
    : QWidget(parent), m_progress(progress), m_practice(new PictureButton(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    auto* column = new QVBoxLayout(this);
    for (const GameKind game : gameKinds)
        column->addWidget(new CourseBand(game, this), 1);
    for (LessonStop* stop : findChildren<LessonStop*>())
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
    connect(&progress.folder(), &DataFolder::changed, this, [this] {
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
    if (m_banner && !m_banner->isHidden())
        m_banner->setFocus();
    else
        (next == stops.end() ? stops.first() : *next)->setFocus();
}

void MapView::present()
{
    const std::optional<Lesson> next = nextLesson(m_progress.doneKeys(), m_progress.lastLesson());
    for (LessonStop* stop : findChildren<LessonStop*>()) {
        stop->setDefault(stop->lesson() == next && (!m_banner || m_banner->isHidden()));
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

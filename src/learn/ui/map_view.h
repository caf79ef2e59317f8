#pragma once

#include "learn/progress.h"

#include "widgets/button.h"
#include <QWidget>

namespace lastpick {

/// One lesson on the map: its number, its sticker, or the animal that stands on it.
class LessonStop : public Button {
    Q_OBJECT

public:
    /// The stop of a lesson, which is that many along its course, counting from 1.
    LessonStop(Lesson lesson, int number, QWidget* parent);

    /// The lesson that the stop opens.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// Shows how far a player is with the lesson. The animal stands on the one to play next.
    void present(const Progress& progress, bool isNext);
    /// The disc, within the button.
    [[nodiscard]] QRectF disc() const;

protected:
    /// Draws the disc, the stars won so far and the title.
    void paintEvent(QPaintEvent* event) override;

private:
    Lesson m_lesson;
    int m_number;
    int m_stars = 0;
    bool m_isDone = false;
    std::optional<Animal> m_animal;
};

/// One course on the map: a strip of its game's felt, with a trail of stops.
class CourseBand : public QWidget {
    Q_OBJECT

public:
    /// The band of a game's course.
    CourseBand(GameKind game, QWidget* parent);

    /// The stops, from left to right.
    [[nodiscard]] QList<LessonStop*> stops() const { return findChildren<LessonStop*>(); }

protected:
    /// Draws the felt, the game's pieces and name, and the trail.
    void paintEvent(QPaintEvent* event) override;
    /// Spreads the stops along the band.
    void resizeEvent(QResizeEvent* event) override;

private:
    GameKind m_game;
};

class PictureButton;

/// Where Learn opens: a band for each course, the animals to choose from, and the way to practice.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Shows a player's progress, and follows it.
    MapView(Progress& progress, QWidget* parent);

    /// Puts a widget above all else. While it is on show, the yellow button is its own.
    void putOnTop(QWidget& banner);
    /// Gives the keyboard to that widget, or else to the lesson on which the animal stands.
    void takeFocus();
    /// Brings everything up to date with the progress.
    void present();

signals:
    /// The player chose a lesson, or to practise their mistakes.
    void lessonChosen(const lastpick::Lesson& lesson);

protected:
    /// Follows a new language or size.
    bool event(QEvent* event) override;

private:
    /// Whether a widget is on show above the courses.
    [[nodiscard]] bool hasBanner() const { return m_banner != nullptr && !m_banner->isHidden(); }
    /// Makes the button that chooses an animal.
    PictureButton* addAnimal(Animal animal);
    /// The name of an animal.
    [[nodiscard]] static QString nameOf(Animal animal);

    Progress& m_progress;
    QWidget* m_banner = nullptr;
    std::vector<std::pair<Animal, PictureButton*>> m_animals;
    PictureButton* m_practice;
};

} // namespace lastpick

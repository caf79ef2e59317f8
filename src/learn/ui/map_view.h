#pragma once

#include "learn/progress.h"

#include <QWidget>

namespace lastpick {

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

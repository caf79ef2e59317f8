#pragma once

#include "learn/progress.h"

#include <QWidget>

namespace lastpick {

class LessonStop;
class PictureButton;

/// Where Learn opens: a band for each course, the animals to choose from, and the way to practice.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Shows a player's progress, and follows it.
    MapView(Progress& progress, QWidget* parent);

    /// Puts a widget above all else. While it is on show, the yellow button is its own.
    void putOnTop(QWidget& banner);
    /// Gives the keyboard to the widget on top, or else to the lesson on which the animal stands.
    void takeFocus();

signals:
    /// The player chose a lesson, or to practise their mistakes.
    void lessonChosen(const lastpick::Lesson& lesson);

protected:
    /// Follows a new language or size.
    bool event(QEvent* event) override;

private:
    /// Brings everything up to date with the progress.
    void present();
    /// Whether a widget is on show above the courses.
    [[nodiscard]] bool hasBanner() const { return m_banner != nullptr && !m_banner->isHidden(); }
    /// Has the latest mistakes played as a lesson.
    void practise();

    Progress& m_progress;
    QWidget* m_banner = nullptr;
    QList<LessonStop*> m_stops;
    std::vector<std::pair<Animal, PictureButton*>> m_animals;
    PictureButton* m_practice;
};

} // namespace lastpick

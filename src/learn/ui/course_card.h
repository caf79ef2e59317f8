#pragma once

#include "learn/ui/lesson_stop.h"

namespace lastpick {

/// One course: a patch of its game's felt, and the path through its lessons.
class CourseCard : public QWidget {
    Q_OBJECT

public:
    /// A stop for each lesson of the game.
    CourseCard(GameKind kind, QWidget* parent);

    /// Shows what the stored keys say of the course, and which lesson is the one to do next.
    void present(const std::vector<std::string>& doneKeys, const std::string& nextKey);

signals:
    /// A stop was pressed.
    void lessonChosen(const std::string& key);

protected:
    /// Draws the card, the felt and the line between the stops.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the game's pieces, its name and how far the course has come.
    void paintEmblem(QPainter& painter, const QRect& box) const;

    GameKind m_kind;
    std::vector<LessonStop*> m_stops;
};

} // namespace lastpick

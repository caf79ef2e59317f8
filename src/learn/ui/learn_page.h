#pragma once

#include "learn/progress.h"
#include "play/session.h"
#include "play/ui/game_view.h"

class QStackedLayout;

namespace lastpick {

class Appearance;
class MapView;
class RoundView;

/// The Learn page: the map, and the view in which its lessons are played.
class LearnPage : public Page {
    Q_OBJECT

public:
    /// Opens on the map of the session's present player.
    LearnPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);

    /// Shows a lesson, as the player left it.
    void openLesson(const Lesson& lesson);
    /// Shows the courses.
    void showMap();
    /// Puts a widget above the courses, such as the work that is set. It takes the keyboard first.
    void putOnTop(QWidget& banner);
    /// Says which lessons a teacher has set. From one of them, the way on leads to the next.
    void setAssignedLessons(QList<Lesson> lessons);
    /// The key of the lesson on show, or "map".
    [[nodiscard]] QString place() const;
    /// Null: a round takes its own keys.
    [[nodiscard]] GameView* gameView() const override { return nullptr; }
    /// Gives the keyboard to the round, or to the map's next step.
    void takeFocus() override;

signals:
    /// The player has passed an assigned lesson and wants the next, which may be on another page.
    void lessonWanted(const lastpick::Lesson& lesson);
    /// place() is different.
    void turned();

private:
    /// Goes on from a lesson's trophy to the best thing to do next.
    void goOn();

    Progress m_progress;
    Seed m_seed;
    QStackedLayout* m_stack;
    MapView* m_map;
    RoundView* m_round;
    QList<Lesson> m_assigned;
    std::optional<Lesson> m_open; ///< The lesson in the round's view, even behind the map.
};

} // namespace lastpick

#pragma once

#include "learn/lesson.h"
#include "learn/ui/learn_controller.h"
#include "play/ui/game_view.h"

#include <map>
#include <memory>

class QStackedLayout;

namespace lastpick {

class Appearance;
class PathView;
class WorkShelf;

/// The Learn page: the path, and the table on which its lessons are played.
class LearnPage : public Page {
    Q_OBJECT

public:
    /// Opens on the path of the session's present player.
    LearnPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);

    /// Shows the lesson with that stored key or, if there is none, the path.
    void openLesson(const std::string& key);
    /// Shows a table of set work.
    void openTable(const Position& table);
    /// Shows both courses.
    void showPath();
    /// The table, unless the path is on show.
    [[nodiscard]] GameView* gameView() const override;
    /// Gives the keyboard to the table, or to the path's next step.
    void takeFocus() override;

signals:
    /// The player chose a task of the set work, which may be done on another page.
    void taskWanted(const lastpick::Task& task);
    /// The player wants their work as a file.
    void handInWanted();
    /// A game waits for the player on that game's own page.
    void gameWanted(lastpick::GameKind kind);

private:
    /// Makes the controller for a lesson, or for practice if there is no lesson.
    [[nodiscard]] std::unique_ptr<LearnController>
    makeController(const std::optional<Lesson>& lesson);
    /// Hands the table to that controller, which is made on first use.
    void showTable(const std::optional<Lesson>& lesson);
    /// Goes from one lesson to the one that it leads to or, within set work, to the next task.
    void goOn(const std::string& left, const std::string& wanted);
    /// Connects a controller that has just been made.
    void adopt(const LearnController* made);
    /// Hands the table to a controller.
    void showTable(LearnController& controller);

    Session& m_session;
    Seed m_seed;
    QStackedLayout* m_stack;
    PathView* m_path;
    WorkShelf* m_shelf;
    GameView* m_table;
    PileChart* m_chart;
    /// By lesson key or code. They stay, so that a look at another lesson loses nothing.
    std::map<std::string, std::unique_ptr<LearnController>> m_controllers;
};

} // namespace lastpick

#pragma once

#include "school/set_work.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace lastpick {

class Session;
class TaskTile;

namespace Ui {
class WorkCard;
}

/// Set work as pupils see it: its title, a tile for each task, and Hand in.
class WorkCard : public QWidget {
    Q_OBJECT

public:
    /// A card without work.
    explicit WorkCard(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~WorkCard() override;

    /// Shows some work, and which of its tasks are done.
    void present(const SetWork& work, const std::function<bool(const Lesson&)>& isDone);
    /// Shows the present player's set work from now on, and hides while there is none.
    void follow(Session& session);
    /// Makes it a picture for the teacher, in which nothing can be pressed.
    void usePreview();
    /// Room for the title and one row of tasks.
    [[nodiscard]] QSize sizeHint() const override;
    /// A little lower, and any width.
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// The player chose a task.
    void taskChosen(const lastpick::Lesson& task);
    /// The player wants their work as a file.
    void handInWanted();

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;
    /// Passes the keyboard on to the next task or, when all are done, to Hand in.
    void focusInEvent(QFocusEvent* event) override;
    /// Follows a new language.
    void changeEvent(QEvent* event) override;
    /// Keeps the title in line with the tiles.
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Shows the session's work as it stands.
    void refresh();
    /// Replaces the tiles.
    void makeTiles(const QList<Lesson>& tasks);

    std::unique_ptr<Ui::WorkCard> m_ui;
    Session* m_session = nullptr;
    QList<Lesson> m_tasks;
    QList<TaskTile*> m_tiles;
};

} // namespace lastpick

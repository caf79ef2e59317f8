#pragma once

#include "school/work_board.h"
#include "ui_work_card.h"

#include <QWidget>

namespace lastpick {

/// Set work as a pupil sees it above the map: one piece at a time, with a tile for each task, and
/// Hand in. It hides itself while nothing is set.
class WorkCard : public QWidget {
    Q_OBJECT

public:
    /// Follows the work of the session's current player, whom it must not outlive.
    WorkCard(Session& session, QWidget* parent);

    /// The tasks on show.
    [[nodiscard]] const QList<Lesson>& tasks() const { return m_tasks; }
    /// Room for the title and one row of tasks.
    [[nodiscard]] QSize sizeHint() const override;
    /// A little lower than sizeHint(), and any width.
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// tasks() is different.
    void tasksChanged();
    /// The player chose a task.
    void taskChosen(const lastpick::Lesson& task);
    /// The player wants their work as a file.
    void handInWanted();

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Lists all that is set, and turns to the newest unfinished piece when there is a new one.
    void listWork();
    /// Shows the chosen piece, with the keyboard's way in at its next task.
    void showWork();
    /// Replaces the tiles.
    void makeTiles(const QList<Lesson>& tasks);

    Ui::WorkCard m_ui{};
    Session& m_session;
    QList<WorkReport> m_reports; ///< Newest first.
    QList<Lesson> m_tasks;
    QList<Button*> m_tiles;
};

} // namespace lastpick

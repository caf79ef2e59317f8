#pragma once

#include "store/player_work.h"
#include "ui_pupils_tab.h"
#include "ui_work_row.h"

#include <QWidget>

namespace lastpick {

class TeacherPage;

/// The Teacher page's tab Pupils: who is in a class, which work counts for each of them, the work
/// that is nobody's yet, and the changes to all of that.
class PupilsTab : public QWidget {
    Q_OBJECT

public:
    /// Shows the page's class.
    explicit PupilsTab(TeacherPage& page);

private:
    /// Connects the buttons for the chosen pupil.
    void connectPupilActions();
    /// Connects the buttons for the class.
    void connectClassActions();
    /// The list of players.
    [[nodiscard]] Roster& roster() const;
    /// The pupil who is chosen; one without an id if there is none.
    [[nodiscard]] PlayerInfo pupil() const;
    /// Lists the work that waits, the pupils, and those who were removed.
    void listPupils();
    /// The line for work that is nobody's: the name on it, and whose it may be.
    [[nodiscard]] QString waitingText(const PlayerInfo& unassigned) const;
    /// Has the chosen pupil's work read, and offers what can be done with them.
    void showPupil();
    /// Lists the chosen pupil's work, with a row for each place that it came from.
    void listWork();
    /// Says above the pupil's work what it counts for, or why it cannot be read.
    void showCaption();
    /// Adds the row for some work logs that belong together, and their facts.
    void addWorkRow(const QList<WorkLog>& logs, const Facts& facts);
    /// Asks who is to get some of the chosen pupil's work.
    void askToGive(const QList<WorkLog>& logs);
    /// Gives work to one or two of the options that askToGive() offers.
    void give(const QList<WorkLog>& logs, const PlayerInfo& from, QStringList ids);
    /// Asks for another class, and moves the chosen pupil there.
    void askToMove();
    /// Asks for another entry of the same child, and makes the chosen pupil part of that.
    void askToJoin();
    /// Asks for a class list, and adds its pupils.
    void askToAdd();
    /// Erases something if there is a PIN and the teacher is sure.
    void askToErase(const QString& name, const std::function<std::optional<Failure>()>& erase);

    Ui::PupilsTab m_ui{};
    TeacherPage& m_page;
    std::unique_ptr<PlayerWork> m_work;
};

} // namespace lastpick

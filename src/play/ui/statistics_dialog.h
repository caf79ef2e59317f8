#pragma once

#include "play/scoreboard.h"
#include "play/session.h"
#include "ui_statistics_dialog.h"

#include <QDialog>

namespace lastpick {

/// The scores of whoever is playing, as a picture or as a table of figures with a reset.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the scores as they are on disk now, with the tab of the game on show chosen.
    StatisticsDialog(Session& session, GameKind onShow, QWidget* parent);

signals:
    /// The person has closed it by choosing a robot to play.
    void gameWanted(lastpick::GameKind kind, lastpick::Level level);

private:
    /// Names the player and the tabs.
    void showNames(const QString& player);
    /// Shows the scores of the chosen tab.
    void showScores();
    /// What a line of the table is called.
    static QString nameOf(Scope scope);
    /// Adds a line to the table.
    void addLine(Scope scope);
    /// Asks, and then clears the scores.
    void askToReset();
    /// Brings the scores from before the latest reset back.
    void undoReset();
    /// Puts the table in the place of the picture, or the picture back.
    void flip();

    Ui::StatisticsDialog m_ui{};
    Scoreboard& m_scoreboard;
    GameKind m_gameInView;
};

} // namespace lastpick

#pragma once

#include "play/scoreboard.h"
#include "play/session.h"

#include <QDialog>
#include <QTableView>
#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class ScoresView;
class StatisticsDialog;
} // namespace Ui

/// Gives a table that has its columns the look of the statistics: a wide first column, and rows
/// that are so many units high.
void setUpFigureTable(QTableView& table, qreal rowUnits);

/// A scoreboard as a table of figures, with its reset.
class ScoresView : public QWidget {
    Q_OBJECT

public:
    /// A table without lines.
    explicit ScoresView(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~ScoresView() override;

    /// Says whose scores it shows and resets. Call it before present().
    void watch(Scoreboard& scoreboard) { m_scoreboard = &scoreboard; }
    /// Shows a line for a game and each of its levels or, without a game, for each game and all.
    void present(std::optional<GameKind> kind);

private:
    /// What a line is called.
    static QString nameOf(Scope scope);
    /// What a line is called, with the game before a level.
    static QString fullNameOf(Scope scope);
    /// Adds a line to the table.
    void addLine(Scope scope);
    /// Asks, and then clears the scores.
    void askToReset();

    std::unique_ptr<Ui::ScoresView> m_ui;
    Scoreboard* m_scoreboard = nullptr;
};

/// The scores of whoever is playing, as a picture: the share won, the robots and the curve.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the scores as they are on disk now, for the game last played or else the one on show.
    StatisticsDialog(Session& session, GameKind onShow, QWidget* parent);
    /// Defined where the form is a complete type.
    ~StatisticsDialog() override;

signals:
    /// The person has closed it by choosing a robot to play.
    void gameWanted(lastpick::GameKind kind, lastpick::Level level);

private:
    /// Names the player and the tabs.
    void showNames();
    /// Shows the scores of the chosen tab.
    void showScores();
    /// Puts the table in the place of the picture, or the picture back.
    void flip();

    std::unique_ptr<Ui::StatisticsDialog> m_ui;
    Session& m_session;
    GameKind m_gameInView;
};

} // namespace lastpick

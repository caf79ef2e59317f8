#pragma once

#include "play/session.h"

#include <QDialog>

#include <memory>

namespace lastpick {

namespace Ui {
class StatisticsDialog;
}

/// The scores of whoever is playing, as a picture: the share won, the robots and the curve.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the scores as they are on disk now, for the game last played or else the one on show.
    StatisticsDialog(Session& session, GameKind onShow, QWidget* parent);
    /// Defined where the form is a complete type.
    ~StatisticsDialog() override;

signals:
    /// The person wants the class view in its place.
    void classWanted();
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
    GameKind m_lastGame;
};

} // namespace lastpick

#pragma once

#include "lab/apprentice_text.h"
#include "lab/lab_book.h"
#include "lab/ui/apprentice_view.h"
#include "play/session.h"
#include "play/ui/game_scene.h"

#include <QTimer>

namespace lastpick {

/// "Teach the Apprentice": the player plays it, or lets it train against a level.
class ApprenticeController : public GameController {
    Q_OBJECT

public:
    /// Takes up the setup and the Apprentice that the player left. Questions open over the page.
    ApprenticeController(Session& session, LabBook& book, Seed seed, QWidget& page);

    /// The words and buttons around the cups.
    [[nodiscard]] GameScene scene() override;
    /// Plays the player's move against the Apprentice.
    void play(const Move& move) override { m_model.play(move); }

    /// What the cups show.
    [[nodiscard]] CupScene cups() const;
    /// What the Apprentice has learned, the games of a running training included.
    [[nodiscard]] const Experience& experience() const { return m_apprentice.experience(); }
    /// Whether a game against the player is on.
    [[nodiscard]] bool isPlaying() const { return m_activity == Activity::Playing; }

    /// Leaves any game, and turns to the stored setup and the Apprentice of its rules.
    void reopen();
    /// Chooses whom the Apprentice trains against.
    void setTrainer(Level level);
    /// Ends a training early, and keeps what it brought. Does nothing at other times.
    void stopTraining();

private:
    /// What the Apprentice is doing.
    enum class Activity { Resting, Playing, Training };

    /// The scene while the player plays the Apprentice.
    [[nodiscard]] GameScene playingScene();
    /// The scene between games, and during a training.
    [[nodiscard]] GameScene cupsScene();
    /// Who won, after a game against the player, and otherwise the title.
    [[nodiscard]] QString headline() const;
    /// Adds the buttons that start or stop a game or a training.
    void addCupsActions(GameScene& scene);
    /// What the Apprentice says of the latest games, of which there must be one.
    [[nodiscard]] Message report() const;
    /// The player's face and name, with that of any partner.
    [[nodiscard]] SeatScene playersSeat() const;
    /// The Apprentice's face and name, and how many tokens it has left.
    [[nodiscard]] SeatScene seat() const;

    /// Lets the Apprentice move only in a game that is on, and that the player can see.
    void allowReplies();
    /// Begins a game against the player.
    void startGame();
    /// Ends the player's game once it is over, or the Apprentice has resigned.
    void follow(Change change);
    /// Begins a training of that many games.
    void startTraining(int games);
    /// Plays the training's next game.
    void trainNext();
    /// Starts an activity with no games behind it.
    void begin(Activity activity);
    /// Stores the activity's games, and lets the Apprentice rest.
    void finishActivity();
    /// Between games, loads the stored Apprentice, which another window may have trained.
    void reload();
    /// Makes the Apprentice forget, if the player is sure.
    void askToReset();

    Session& m_session;
    LabBook& m_book;
    QWidget& m_page;
    Dice m_dice;
    TrainingSetup m_setup;
    Apprentice m_apprentice;
    GameModel m_model; ///< The session does not watch it, so its games are not scored or saved.
    Activity m_activity = Activity::Resting;
    Visibility m_visibility = Visibility::Shown;
    Level m_trainer = Level::Perfect;
    Mover m_opponent;                  ///< Whom the latest games were against.
    std::vector<TrainingGame> m_games; ///< The games of the latest activity.
    int m_gamesWanted = 0;
    QTimer m_trainingTimer;
};

} // namespace lastpick

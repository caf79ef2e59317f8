#pragma once

#include "lab/apprentice_text.h"
#include "lab/lab_book.h"
#include "lab/ui/cup_rack.h"
#include "play/ui/game_scene.h"
#include "play/ui/unscored_game.h"

#include <QTimer>

namespace lastpick {

/// "Teach the Apprentice": the player plays it, or lets it train against a level.
class ApprenticeController : public GameController {
    Q_OBJECT

public:
    /// What the Apprentice is doing.
    enum class Activity { Resting, Playing, Training };

    /// Takes up the drill and the Apprentice that the player left.
    ApprenticeController(Session& session, LabBook& book, Seed seed);

    /// The words and buttons around the cups.
    [[nodiscard]] GameScene scene() override;
    /// Plays the player's move against the Apprentice.
    void play(const Move& move) override { m_game.model().play(move); }

    /// What the cups show.
    [[nodiscard]] CupScene cups() const;
    /// What it has learned, the games of a running training included.
    [[nodiscard]] const Experience& experience() const { return m_apprentice.experience(); }
    /// Whether it rests, plays or trains.
    [[nodiscard]] Activity activity() const { return m_activity; }
    /// The game that it practises.
    [[nodiscard]] const Drill& drill() const { return m_drill; }

    /// Turns to a drill, with the Apprentice that is kept for its rules.
    void open(const Drill& drill);
    /// Chooses whom it trains against.
    void setTrainer(Level level);
    /// Ends a training early, and keeps what it brought. Does nothing at other times.
    void stopTraining();

signals:
    /// The player wants a new Apprentice, and has to be asked first.
    void resetWanted();

private:
    /// The scene while the player plays it.
    [[nodiscard]] GameScene playingScene();
    /// The scene between games, and during a training.
    [[nodiscard]] GameScene rackScene();
    /// Who won, after a game against the player, and otherwise the title.
    [[nodiscard]] QString headline() const;
    /// The buttons of that scene.
    void addRackActions(GameScene& scene);
    /// What it says of the latest games, of which there must be one.
    [[nodiscard]] Message news() const;
    /// Its face, its name and how many tokens it has left.
    [[nodiscard]] SeatScene seat() const;

    /// Begins a game against the player.
    void startGame();
    /// Ends that game once it is over, or the Apprentice has resigned.
    void follow(Change change);
    /// Begins a training of that many games.
    void startTraining(int games);
    /// Plays the training's next game.
    void trainNext();
    /// Starts an activity with no games behind it.
    void begin(Activity activity);
    /// Stores the activity's games, and lets the Apprentice rest.
    void rest();
    /// While it rests, takes up what the book holds, which another window may have added to.
    void reload();

    LabBook& m_book;
    Dice m_dice;
    Drill m_drill;
    Apprentice m_apprentice;
    UnscoredGame m_game;
    Activity m_activity = Activity::Resting;
    Level m_trainer = Level::Perfect;
    Mover m_rival;             ///< Whom the latest games were against.
    std::vector<Bout> m_bouts; ///< The games of the latest activity.
    int m_gamesWanted = 0;
    QTimer m_trainingTimer;
};

} // namespace lastpick

#pragma once

#include "lab/ui/pile_chart.h"
#include "learn/ui/mending.h"
#include "play/ui/unscored_game.h"

namespace lastpick {

/// What a lesson, the Challenge and practice share: the player's progress, the way back to the
/// path, and a game against Perfect that no scoreboard counts.
class LearnController : public GameController {
    Q_OBJECT

public:
    /// Works for the session's present player.
    LearnController(Session& session, Seed seed);

    /// Comes to the table from the path, or from another lesson.
    virtual void open() = 0;
    /// The scene of the present stage, with the button that leads back to the path.
    [[nodiscard]] GameScene scene() final;

    /// Says what that button is called on a page that has no path.
    void nameWayBack(LazyText name) { m_wayBack = std::move(name); }

signals:
    /// The chart has something else to show, in a lesson that has one.
    void chartChanged(const lastpick::ChartScene& chart);
    /// The player wants to see both courses.
    void pathWanted();
    /// The player wants to go to the lesson with that key.
    void lessonWanted(const std::string& key);
    /// A game waits for the player on that game's own page.
    void gameWanted(lastpick::GameKind kind);
    /// The player wants the certificate of a Challenge that they have won.
    void certificateWanted(lastpick::GameKind kind);

protected:
    /// What the present stage looks like.
    [[nodiscard]] virtual GameScene stageScene() = 0;

    /// The player's lessons and mistakes.
    [[nodiscard]] Progress& progress() const { return m_session.player().progress(); }
    /// The player's seat, with a line below the name.
    [[nodiscard]] SeatScene playersSeat(const QString& detail) const;
    /// A seed for other puzzles than the last.
    [[nodiscard]] Seed rollSeed();
    /// Shows that a new stage has begun.
    void redraw();
    /// The uncounted tries that follow a miss.
    [[nodiscard]] Mending& mending() { return m_mending; }
    /// Sends the player to a game against Perfect that counts, with the first move.
    void sendToPerfect(const Position& start);

    /// The table on which games are played.
    [[nodiscard]] GameModel& model() { return m_game.model(); }
    /// Sets up a game, in which Perfect answers by itself.
    void beginGame(const Position& start, Side first) { m_game.start(start, first); }
    /// That game as it stands.
    [[nodiscard]] GameScene gameScene() const;

private:
    Session& m_session;
    LazyText m_wayBack = [] { return tr("All lessons"); };
    Dice m_dice;
    VariedPerfect m_perfect;
    UnscoredGame m_game;
    Mending m_mending;
};

} // namespace lastpick

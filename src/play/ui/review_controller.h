#pragma once

#include "nim/review.h"
#include "play/game_model.h"
#include "play/ui/game_scene.h"
#include "play/ui/match_scene.h"

namespace lastpick {

/// Shows one move of a finished game on the table that it was made from, and lets the person try
/// a mistake again. It gives nothing away before it is asked.
class ReviewController : public GameController {
    Q_OBJECT

public:
    /// Reviews whichever game the model has.
    ReviewController(Session& session, GameModel& model) : m_session(session), m_model(model) {}

    /// The table before the move, or after a new try at it.
    [[nodiscard]] GameScene scene() override;
    /// Judges a new try.
    void play(const Move& move) override;

    /// Begins with the verdicts on show, at the first mistake or else the first move.
    void openWithVerdicts();
    /// Begins at a move, and keeps the verdicts back.
    void openAt(int ply);

signals:
    /// The person has seen enough.
    void finished();

private:
    /// How much the person has asked to be told.
    enum class Told { Moves, Verdicts, Secret, WinningMove };
    /// What the person is doing with the move.
    enum class Stage { Looking, Trying, Tried };

    /// Lights the seat of whoever makes the move on show, and not the winner's.
    void lightMover(GameScene& scene) const;
    /// Marks each step of the history with its verdict.
    void addVerdicts(HistoryScene& history) const;
    /// Marks the move as it was played, and says as much of it as was asked for.
    void describeMove(GameScene& scene, const ReviewedMove& move);
    /// Frees the pieces for another try.
    void invite(GameScene& scene, const ReviewedMove& move);
    /// Shows what came of the try.
    void describeTry(GameScene& scene, const ReviewedMove& move);
    /// The button that tells more, if there is more to tell.
    [[nodiscard]] std::vector<Action> tellMore();
    /// The button that leads to the next mistake, or else to another game.
    [[nodiscard]] Action onwards();
    /// Whether the move on show is one that a person can try again.
    [[nodiscard]] bool isPersonsMistake() const;
    /// Turns to a move. What was told of the last one is kept back for this one.
    void turnTo(int ply);
    /// Changes the stage and what is told, and with them the scene.
    void enter(Stage stage, Told told);
    /// Replaces the finished game with a practice game that goes on from the try.
    void playOn();

    Session& m_session;
    GameModel& m_model;
    int m_ply = 0;
    Told m_told = Told::Moves;
    Stage m_stage = Stage::Looking;
    Move m_try;
};

} // namespace lastpick

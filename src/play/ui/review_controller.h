#pragma once

#include "nim/match.h"
#include "play/game_model.h"
#include "play/ui/game_scene.h"
#include "play/ui/match_scene.h"

namespace lastpick {

/// Shows one move of a finished game in the position that it was made from, and lets the person try
/// a mistake again. It gives nothing away before it is asked.
class ReviewController : public GameController {
    Q_OBJECT

public:
    /// Reviews whichever game the model has.
    ReviewController(Session& session, GameModel& model) : m_session(session), m_model(model) {}

    /// The scene before the move, or after a new try at it.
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
    enum class Revealed { Moves, Verdicts, Secret, WinningMove };
    /// What the person is doing with the move.
    enum class Stage { Looking, Trying, Tried };

    /// Highlights the seat of whoever makes the move on show, and not the winner's.
    void highlightMover(GameScene& scene) const;
    /// Marks each step of the history with its verdict.
    void addVerdicts(HistoryScene& history) const;
    /// Marks the move as it was played, and says as much of it as was asked for.
    void describeMove(GameScene& scene, const ReviewedMove& move);
    /// Unlocks the pieces for another try.
    void describeRetry(GameScene& scene, const ReviewedMove& move);
    /// Shows what came of the try.
    void describeTry(GameScene& scene, const ReviewedMove& move);
    /// The buttons under a verdict: the way on, and at a person's mistake another try.
    [[nodiscard]] std::vector<Action> verdictActions();
    /// The button that tells more, if there is more to tell.
    [[nodiscard]] std::vector<Action> revealActions();
    /// The button that leads to the next mistake, or else to another game.
    [[nodiscard]] Action nextAction();
    /// Whether the move on show is one that a person can try again.
    [[nodiscard]] bool isPersonsMistake() const;
    /// Shows another move, and hides a winning move that was shown for the last.
    void showMove(int ply);
    /// Changes the stage and what is revealed, and with them the scene.
    void enter(Stage stage, Revealed revealed);
    /// Replaces the finished game with a practice game that goes on from the try.
    void playOn();

    Session& m_session;
    GameModel& m_model;
    int m_ply = 0;
    Revealed m_revealed = Revealed::Moves;
    Stage m_stage = Stage::Looking;
    Move m_try;
};

} // namespace lastpick

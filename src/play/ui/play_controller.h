#pragma once

#include "play/game_model.h"
#include "play/ui/game_scene.h"
#include "play/ui/match_scene.h"

namespace lastpick {

/// Stands between a GameModel and a GameView: it builds the scene of the game in progress, with its
/// hints and its ending, and hands the person's moves to the model.
class PlayController : public GameController {
    Q_OBJECT

public:
    /// Follows one of the current player's models. A loss offers a lesson while there is one.
    PlayController(Session& session, GameModel& model, std::function<bool()> hasLesson);

    /// The scene of the present turn, or of the ending.
    [[nodiscard]] GameScene scene() override;
    /// Hands the person's move to the model.
    void play(const Move& move) override { m_model.play(move); }

    /// Whether it is a person's turn, in a game that allows hints.
    [[nodiscard]] bool canHint() const;
    /// Reveals one more step of the hint.
    void hint();

signals:
    /// The person wants the verdicts on the finished game.
    void reviewWanted();
    /// The person wants to look at that move of the finished game, with no verdict yet.
    void moveWanted(int ply);
    /// The person wants to choose another opponent, start or rule.
    void setupWanted();
    /// The person wants to say who is playing.
    void playersWanted();
    /// The person wants to learn the game's secret.
    void lessonWanted();

private:
    /// Reacts to a change of the match.
    void follow(Change change);
    /// Adds the hint, the secret or a word for beginners to the scene of a turn.
    void addAdvice(GameScene& scene);
    /// Adds the step of the hint that has been reached.
    void addHint(GameScene& scene);
    /// The way out of a trap against Perfect: back to before the slip, or another start.
    [[nodiscard]] Action wayOut();
    /// Adds what the game did to the score, and what to do next.
    void addEnding(GameScene& scene);
    /// The buttons Undo and Redo, and Hint unless the game goes without.
    [[nodiscard]] std::vector<Action> stepActions();
    /// The buttons New game and Set up. A newcomer who faces Perfect is offered an easier opponent
    /// in place of the first.
    [[nodiscard]] std::vector<Action> gameActions();
    /// Whether the player has neither finished a game of this kind yet nor moved in this one.
    [[nodiscard]] bool isNewcomer() const;

    Session& m_session;
    GameModel& m_model;
    std::function<bool()> m_hasLesson;
    int m_hintPresses = 0;
    Scoring m_scoringBeforeTheEnd;
};

} // namespace lastpick

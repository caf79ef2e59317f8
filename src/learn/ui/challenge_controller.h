#pragma once

#include "learn/challenge.h"
#include "learn/ui/learn_controller.h"

namespace lastpick {

/// Leads through the games of a Challenge, to the star and the certificate.
class ChallengeController : public LearnController {
    Q_OBJECT

public:
    /// The lesson's goal must be Goal::Challenge.
    ChallengeController(const Lesson& lesson, Session& session, Seed seed);

    /// Shows the introduction, unless a try is under way.
    void open() override;
    /// Plays a move. Before anyone has been chosen to start, that chooses the player.
    void play(const Move& move) override;

protected:
    /// The stage's scene, with both seats and the stars.
    [[nodiscard]] GameScene stageScene() override;

private:
    enum class Stage { Opening, Choosing, Playing, Over };

    /// Takes up the try that an earlier run left, with its game.
    void resume(const ChallengeTry& earlier);
    /// Stores the try as it stands.
    void keepTry();
    /// Goes to a stage.
    void enter(Stage stage);
    /// Puts a new start on the table, if the present one has been played.
    void nextGame();
    /// Begins the game with the side that the player chose.
    void choose(Side first);
    /// Keeps up with each move.
    void follow();
    /// Counts the game that a move has just ended.
    void countGame();
    /// The choice or the move by which the player lost the game.
    [[nodiscard]] Question turningPoint();

    /// The introduction.
    [[nodiscard]] GameScene openingScene();
    /// "First or second?"
    [[nodiscard]] GameScene choosingScene();
    /// The end of a game, which may be the end of the Challenge.
    [[nodiscard]] GameScene overScene();
    /// The table at which a game was lost, to be played rightly.
    [[nodiscard]] GameScene explainingScene();
    /// The button that leads to the next game.
    [[nodiscard]] Action onwards();
    /// The button that saves the certificate.
    [[nodiscard]] Action certificate(Emphasis emphasis);

    Lesson m_lesson;
    Challenge m_challenge;
    Stage m_stage = Stage::Opening;
};

} // namespace lastpick

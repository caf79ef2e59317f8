#pragma once

#include "learn/question.h"
#include "learn/ui/learn_controller.h"

namespace lastpick {

/// A round of practice, which asks each of the player's mistakes once.
class PracticeController : public LearnController {
    Q_OBJECT

public:
    using LearnController::LearnController;

    /// Begins a round with the mistakes that are kept now.
    void open() override;
    /// Answers the puzzle.
    void play(const Move& move) override;

protected:
    /// The puzzle, its verdict, or the end of the round.
    [[nodiscard]] GameScene stageScene() override;

private:
    enum class Stage { Asking, Answered };

    /// Goes to a stage.
    void enter(Stage stage);
    /// The puzzle that the round has reached, without the candy rows that are empty.
    [[nodiscard]] Question question() const;
    /// What came of the answer, and what that does to the list.
    [[nodiscard]] GameScene verdictScene();
    /// What is left after the round.
    [[nodiscard]] GameScene closingScene();
    /// The button that leads to the lesson on the puzzle's groups, if it has any.
    [[nodiscard]] std::vector<Action> lessonLink();

    std::vector<Mistake> m_round;
    std::size_t m_reached = 0;
    Stage m_stage = Stage::Asking;
    Move m_answer;
};

} // namespace lastpick

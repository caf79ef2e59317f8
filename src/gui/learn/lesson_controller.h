#pragma once

#include "core/coach/lesson_run.h"
#include "gui/learn/learn_controller.h"

namespace lastpick {

/// Leads through one lesson of puzzles, from its introduction to its rule.
class LessonController : public LearnController {
    Q_OBJECT

public:
    /// Stands where the player left the lesson's warm-up.
    LessonController(const Lesson& lesson, Session& session, Seed seed);

    /// Shows the introduction. The run goes on from there, with nothing lost.
    void open() override;
    /// Answers the question, or plays on in a game.
    void play(const Move& move) override;

protected:
    /// The stage's scene, with the lesson's name and how far it has come.
    [[nodiscard]] TableScene stageScene() override;

private:
    enum class Stage {
        Opening,
        Asking,
        GoingFirst, ///< The player has chosen to start, and has yet to move.
        Answered,
        Shown,      ///< The right answer, after a wrong one.
        PlayingOut, ///< The game that follows from an answer.
        Naming,     ///< A wrong rule, and the table on which it is about to fail.
        Refuting,   ///< The game in which it does.
        Closing,
    };

    /// Goes to a stage.
    void enter(Stage stage);
    /// Begins another run, after so many steps of the warm-up.
    void restart(int stepsDone);
    /// Counts and stores an answer.
    void answer(const Answer& given);
    /// Goes on to the question that waits, to a new one, or to the rule.
    void advance();
    /// Begins the game that follows from a move or from going second.
    void playOut(const Answer& given, Stage stage);

    /// The piles that the warm-up has sorted so far.
    [[nodiscard]] ChartScene chart() const;
    /// The introduction, with every way to begin.
    [[nodiscard]] TableScene openingScene();
    /// What stands beside a puzzle without giving it away.
    [[nodiscard]] QString advice() const;
    /// The question, and its buttons.
    [[nodiscard]] TableScene questionScene();
    /// The buttons that answer the question.
    [[nodiscard]] std::vector<Action> answerActions();
    /// The verdict on an answer, or the solution.
    [[nodiscard]] TableScene answerScene();
    /// The wrong rule that the player seems to follow.
    [[nodiscard]] TableScene namingScene();
    /// A game that is played out.
    [[nodiscard]] TableScene playingScene();
    /// The rule.
    [[nodiscard]] TableScene closingScene();
    /// The button that calls advance().
    [[nodiscard]] Action onwards();
    /// How far the run has come, in a few words.
    [[nodiscard]] QString standing() const;

    Lesson m_lesson;
    LessonRun m_run;
    Stage m_stage = Stage::Opening;
    std::optional<Answer> m_answer;         ///< Empty while the run's question waits for one.
    std::optional<Question> m_stepJustDone; ///< A right choice needs no stop, only a word.
};

} // namespace lastpick

#pragma once

#include "learn/lesson_run.h"
#include "learn/ui/learn_controller.h"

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
    [[nodiscard]] GameScene stageScene() override;

private:
    enum class Stage {
        Opening,
        Asking,
        GoingFirst, ///< The player has chosen to start, and has yet to move.
        Answered,
        PlayingOut, ///< The game that follows from an answer.
        Naming,     ///< A wrong rule, and the table on which it is about to fail.
        Refuting,   ///< The game in which it does.
        Closing,    ///< The rule.
        Applying,   ///< A game against Perfect, which the rule wins.
    };

    /// Goes to a stage.
    void enter(Stage stage);
    /// Begins another run, after so many steps of the warm-up.
    void restart(int stepsDone);
    /// Counts and stores an answer.
    void answer(const Answer& given);
    /// Goes on to the question that waits, to a new one, or to the rule.
    void advance();
    /// Begins the game that the rule wins: here, or on its own page if it is the usual start.
    void applyRule();
    /// Begins the game that follows from a move or from going second.
    void playOut(const Answer& given, Stage stage);

    /// The piles that the warm-up has sorted so far, and after a miss those up to the puzzle.
    [[nodiscard]] ChartScene chart() const;
    /// The introduction, with every way to begin.
    [[nodiscard]] GameScene openingScene();
    /// The scene of a stage between the introduction and the rule.
    [[nodiscard]] GameScene workScene();
    /// The question, and its buttons.
    [[nodiscard]] GameScene questionScene();
    /// The verdict on an answer, and the ways to mend a miss.
    [[nodiscard]] GameScene answerScene();
    /// The wrong rule that the player seems to follow.
    [[nodiscard]] GameScene namingScene();
    /// A game that is played out.
    [[nodiscard]] GameScene playingScene();
    /// The rule, with its picture and the way through the course.
    [[nodiscard]] GameScene closingScene();
    /// The game that follows the rule.
    [[nodiscard]] GameScene applyingScene();
    /// The button that begins that game.
    [[nodiscard]] Action beatPerfect();
    /// The button that opens the lesson after this one.
    [[nodiscard]] Action nextLessonAction();
    /// The lessons of the course, and which of them are done.
    [[nodiscard]] Pips course() const;
    /// The ticks so far and the most before a miss, with the goal or, at a miss, what it means.
    [[nodiscard]] Pips ticks(Tone tone) const;
    /// Adds the chart's pattern to a verdict, in small letters where the verdict matters more.
    void tellPattern(GameScene& scene) const;
    /// The button that calls advance().
    [[nodiscard]] Action onwards();
    /// Whether the question on the table can fill no dot.
    [[nodiscard]] bool isPractice();
    /// The step of the warm-up, or else how many puzzles the player has ever solved here.
    [[nodiscard]] QString standing();
    /// Whether a missed puzzle is on the table, so that the chart goes on to its pile.
    [[nodiscard]] bool carriesChartOn() const;

    Lesson m_lesson;
    LessonRun m_run;
    Stage m_stage = Stage::Opening;
    int m_bestStreak = 0;
    std::optional<Answer> m_answer;         ///< Empty while the run's question waits for one.
    std::optional<Question> m_stepJustDone; ///< A right choice needs no stop, only a word.
};

} // namespace lastpick

#pragma once

#include "lab/proof.h"
#include "learn/ui/learn_controller.h"
#include "nim/chart.h"
#include "nim/puzzle.h"

namespace lastpick {

/// "Find the secret": a game's first steps, then its chart to fill in and check, then the proof.
class SecretController : public LearnController {
    Q_OBJECT

public:
    /// The game must have a chart.
    SecretController(GameKind kind, Session& session, Seed seed);

    /// Goes on where the player left off.
    void open() override;
    /// Answers one of the first steps.
    void play(const Move& move) override;

    /// The chart as it is to be shown.
    [[nodiscard]] ChartWork work() const;
    /// Whether it can be marked now.
    [[nodiscard]] bool isMarking() const { return m_stage == Stage::Marking; }
    /// Turns to a cell.
    void select(int cell);
    /// Marks the selected cell, and stays there.
    void mark(int mark);
    /// Shows the right marks in place of the player's.
    void reveal() { enter(Stage::Marking, Feedback::Revealed); }

signals:
    /// The player wants the answers before marking anything, and has to be asked first.
    void revealWanted();

protected:
    /// A first step, the chart or the proof.
    [[nodiscard]] GameScene stageScene() override;

private:
    enum class Stage { Stepping, Stepped, Marking, Proving };
    /// What the player has been told about the marks.
    enum class Feedback { None, NoneWrong, FirstWrong, Revealed };

    /// Goes to a stage.
    void enter(Stage stage, Feedback feedback = Feedback::None);
    /// Goes to that first step or, after the last, to the chart.
    void stepTo(int step);
    /// What the player's progress calls a part of this secret.
    [[nodiscard]] std::string storedAs(const QString& part) const;
    /// The same for the mark of a table.
    [[nodiscard]] std::string storedAs(const Position& table) const;

    /// One of the first steps, or the verdict on it.
    [[nodiscard]] GameScene stepScene();
    /// Selects the first wrong mark, or says that there is none.
    void check();
    /// Marks the selected cell, and turns to a blank one or checks the full chart.
    void markAndGoOn(int answer);
    /// The words and buttons around the chart.
    [[nodiscard]] GameScene markingScene();
    /// What the player is told under the chart.
    [[nodiscard]] QString markingNote() const;
    /// The buttons that check the chart, reveal it and lead to the proof.
    [[nodiscard]] std::vector<Action> chartActions();
    /// The questions beyond the chart.
    [[nodiscard]] GameScene provingScene();

    const WorkBoard& m_workBoard;
    GameKind m_kind;
    ChartWork m_work;
    Dice m_dice;
    Proof m_proof{[this] { return randomPuzzle(m_work.chart().beyond, {}, m_dice); }};
    Stage m_stage = Stage::Marking;
    Feedback m_feedback = Feedback::None;
    int m_step = 0;
    Move m_answer;
};

} // namespace lastpick

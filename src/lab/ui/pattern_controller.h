#pragma once

#include "lab/lab_book.h"
#include "lab/proof.h"
#include "lab/ui/pile_chart.h"
#include "play/ui/game_scene.h"
#include "play/ui/unscored_game.h"
#include "text/rules_text.h"

namespace lastpick {

/// "Find the pattern": the player marks the chart, checks it, plays from it and proves it.
class PatternController : public GameController {
    Q_OBJECT

public:
    /// What the player is doing.
    enum class Activity { Marking, Proving, ChoosingSeat, Playing };

    /// Opens the chart that the player last worked on.
    PatternController(Session& session, LabBook& book, Seed seed);

    /// The words and buttons around the chart.
    [[nodiscard]] GameScene scene() override;
    /// Plays the player's move against Perfect.
    void play(const Move& move) override { m_game.model().play(move); }

    /// What the chart shows.
    [[nodiscard]] ChartScene chart() const;
    /// Whether the chart is being marked, or used.
    [[nodiscard]] Activity activity() const { return m_activity; }
    /// The rules whose pattern is sought.
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    /// Whether enough is on the chart to look for a pattern in it.
    [[nodiscard]] bool showsAPattern() const;

    /// Turns to the chart of those rules, at its first blank pile.
    void open(const Rules& rules);
    /// Lays the chart out anew.
    void setColumns(int columns);
    /// Selects a pile. Choosing it again steps its mark from none to win, to trap and back to none.
    void choosePile(int pile);
    /// Shows the right marks in place of the player's.
    void reveal() { tell(Feedback::Revealed); }

signals:
    /// The player wants an empty chart, and has to be asked first.
    void clearWanted();
    /// The player wants the answers before marking anything, and has to be asked first.
    void revealWanted();

private:
    /// What the player has been told about the marks.
    enum class Feedback { None, NoneWrong, FirstWrong, Revealed };

    /// The scene while the player marks piles.
    [[nodiscard]] GameScene markingScene();
    /// The buttons that check, reveal and clear the chart.
    [[nodiscard]] std::vector<Action> chartActions();
    /// What the player is told under the chart.
    [[nodiscard]] Message markingSpeech() const;
    /// What Check found.
    [[nodiscard]] Message checkSpeech() const;
    /// The pattern in one sentence, and in full.
    [[nodiscard]] Message patternSpeech() const;
    /// The scene of the questions beyond the chart.
    [[nodiscard]] GameScene provingScene();
    /// The scene of a game, or of the choice of who starts it.
    [[nodiscard]] GameScene gameScene();
    /// The button that plays a pile, if a move is possible there.
    [[nodiscard]] Action playAction(int pile);
    /// The button that returns to the marks.
    [[nodiscard]] Action backAction();
    /// The player's marks, and that of 0, which is given so that there is something to build on.
    [[nodiscard]] Marks marks() const;
    /// Whether the player has marked nothing.
    [[nodiscard]] bool isBlank() const { return marks().size() == 1; }
    /// Whether every pile has a mark.
    [[nodiscard]] bool isFull() const;
    /// The piles whose marks no Check has found right.
    [[nodiscard]] std::vector<int> uncheckedPiles() const;

    /// Marks the selected pile, and goes on to the next.
    void markAndGoOn(Standing standing);
    /// Confirms the marks up to the first wrong one, and selects that.
    void check();
    /// Begins the questions, unless a wrong mark is on show: that has to be changed first.
    void prove();
    /// A pile beyond the chart: just beyond it at first, and further out with each question.
    [[nodiscard]] int dealPile();
    /// Tells that about the marks.
    void tell(Feedback feedback);
    /// Turns to another activity. A game that is under way is dropped.
    void turnTo(Activity activity);

    Progress& m_progress;
    LabBook& m_book;
    const WorkBoard& m_workBoard;
    Dice m_dice;
    VariedPerfect m_perfect;
    UnscoredGame m_game;
    Rules m_rules;
    Activity m_activity = Activity::Marking;
    Feedback m_feedback = Feedback::None;
    Marks m_checked;
    int m_selected = 0;
    int m_columns = 10;
    int m_playedPile = 0;
    int m_pilesDealt = 0;
    Proof m_proof{[this] { return Position{m_rules, {dealPile()}}; }};
};

} // namespace lastpick

#pragma once

#include "lab/lab_book.h"
#include "lab/ui/chart_view.h"
#include "learn/progress.h"
#include "play/ui/game_scene.h"

namespace lastpick {

/// Runs any of the Lab's charts: asks about each cell, and checks each mark as it is made.
class ChartController : public GameController {
    Q_OBJECT

public:
    /// Opens the chart of piles that the player last worked on. Questions open over the page.
    ChartController(LabBook& book, Progress& progress, QWidget& page);

    /// The words and buttons around the chart.
    [[nodiscard]] GameScene scene() override;
    /// Does nothing, since a chart has no pieces to take.
    void play(const Move& /*move*/) override {}

    /// What the chart's view shows.
    [[nodiscard]] ChartScene chartScene() const;
    /// The rules of the chart on show.
    [[nodiscard]] const Rules& rules() const { return m_chart.rules(); }
    /// Whether enough piles are marked to line their traps up in columns.
    [[nodiscard]] bool offersColumns() const;
    /// Whether the teacher lets the player see the answers.
    [[nodiscard]] bool allowsReveal() const { return m_allowsReveal; }

    /// Turns to the chart of some rules, at its first blank or wrong cell.
    void open(const Rules& rules);
    /// Lays the chart out in so many columns.
    void setColumns(int columns);
    /// Offers Reveal, or withdraws it together with any answers on show.
    void setRevealAllowed(bool allows);
    /// Asks about another cell.
    void select(int index);
    /// Marks the selected cell. A right mark leads on to the next, and a wrong one is explained.
    void mark(Worth worth);

signals:
    /// The player wants to play a position against Perfect.
    void gameWanted(const lastpick::Position& position);
    /// The player wants to prove the pattern beyond the chart.
    void proofWanted();

private:
    /// What the player is being told, unless the selected mark is wrong.
    enum class Feedback { None, Right, Revealed };

    /// The position of the selected cell.
    [[nodiscard]] const Position& cell() const { return m_chart.cells().at(m_selected); }
    /// The question about the selected cell, with what is known of the player's mark on it.
    [[nodiscard]] GameScene markingScene();
    /// A button for each mark that the selected cell can get.
    [[nodiscard]] std::vector<Action> markActions();
    /// The pattern, and the reason for the selected cell's mark.
    [[nodiscard]] GameScene revealedScene();
    /// Whether the selected cell's mark is the one that the usual game of Matchsticks has.
    [[nodiscard]] bool followsUsualRules() const;
    /// Records a mark among the tries, from which the teacher sees who is stuck.
    void noteTry(Worth worth);
    /// Shows the right marks in place of the player's. On a blank chart, they have to be sure.
    void askToReveal();
    /// Empties the chart, if the player is sure.
    void askToClear();
    /// Changes the feedback, and has the scene shown and spoken again.
    void show(Feedback feedback);

    LabBook& m_book;
    Progress& m_progress;
    QWidget& m_page;
    Chart m_chart;
    Feedback m_feedback = Feedback::None;
    int m_selected = 0;
    int m_columns = 0;
    bool m_allowsReveal = true;
};

} // namespace lastpick

#pragma once

#include "lab/ui/apprentice_controller.h"
#include "lab/ui/chart_controller.h"
#include "play/ui/game_view.h"
#include "ui_lab_page.h"

namespace lastpick {

class RoundView;

/// The Lab: a tab for each game's chart, and one for the Apprentice.
class LabPage : public Page {
    Q_OBJECT

public:
    /// Opens on the chart of piles, with the work that the session's player left.
    LabPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);
    /// Keeps the games of a training that is cut short.
    ~LabPage() override;

    /// Turns to the chart of some rules. Those of Matchsticks become the Apprentice's too.
    void openChart(const Rules& rules);
    /// Says whether the teacher lets pupils see a chart's answers, on the screen or on paper.
    void setRevealAllowed(bool allows) { m_chart.setRevealAllowed(allows); }
    /// The view on show; null during a round, which handles its own keys.
    [[nodiscard]] GameView* gameView() const override;
    /// Gives the keyboard to the view on show, or to the sheet that lies over it.
    void takeFocus() override;

protected:
    /// Follows a new size or language, and stops a training that nobody can see.
    bool event(QEvent* event) override;

private:
    /// Puts the takes and the chart into their view, and connects what changes them.
    void setUpChart();
    /// Connects the buttons that lead from the chart to its rounds, and back.
    void setUpRounds();
    /// Puts the cups and the curve into their view, and connects what changes them.
    void setUpApprentice();
    /// Sets the texts that the form cannot hold.
    void nameOptions();
    /// Whether the chosen tab is the Apprentice's.
    [[nodiscard]] bool showsApprentice() const;
    /// Shows the view of the chosen tab, and leaves any round.
    void showTab();
    /// Brings the chart, the cups and the row of choices up to date with their controllers.
    void refresh();
    /// Covers the chart with a lesson's rounds, which are stored if there is a progress.
    void playRounds(const Lesson& lesson, Progress* progress);
    /// Lets the player change the rules of the chart of piles and of the Apprentice.
    void askForRules();

    Session& m_session;
    const Appearance& m_appearance;
    Ui::LabPage m_ui{};
    std::vector<GameKind> m_games = chartedGames(); ///< In the order of their tabs.
    Seed m_seed;
    LabBook m_book;
    Progress m_progress;
    ChartController m_chart;
    ApprenticeController m_apprentice;
    Canvas* m_takes;
    ChartView* m_chartView;
    CupRack* m_rack;
    Canvas* m_curve;
    RoundView* m_rounds;
};

} // namespace lastpick

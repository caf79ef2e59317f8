#pragma once

#include "lab/ui/apprentice_controller.h"
#include "lab/ui/pattern_controller.h"
#include "play/ui/game_view.h"

#include <memory>

namespace lastpick {

class LearningCurve;
class TakesPicture;

namespace Ui {
class LabPage;
}

/// The Lab: a table for each of its two halves, under one row of choices.
class LabPage : public Page {
    Q_OBJECT

public:
    /// Opens on the chart, with the work that the session's player left.
    LabPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);
    /// Keeps the games of a training that is cut short.
    ~LabPage() override;

    /// Turns to the chart of some rules, and remembers them.
    void openChart(const Rules& rules);
    /// The table of the half on show.
    [[nodiscard]] GameView* gameView() const override;
    /// Gives the keyboard to that table, or to the sheet that lies over it.
    void takeFocus() override;

protected:
    /// Follows a new size or language, and stops a training that nobody can see.
    bool event(QEvent* event) override;

private:
    /// The Lab's two things, in the order of the form's tables.
    enum class Half { Pattern, Apprentice };

    /// Puts the takes and the chart on their table.
    void setUpPattern();
    /// Connects what changes the chart.
    void connectPattern();
    /// Puts the cups and the curve on their table, and connects what changes them.
    void setUpApprentice();
    /// Sets the texts that the form cannot hold.
    void nameOptions();
    /// Which half is on show.
    [[nodiscard]] Half half() const;
    /// Shows the half that is chosen, and the choices that belong to it.
    void showHalf();
    /// Brings the chart up to date. It has the keyboard only while it can be marked.
    void showChart();
    /// Brings the cups and the curve up to date.
    void showCups();
    /// Lets the player change the rules of the half on show.
    void askForRules();
    /// Empties the chart, if the player is sure.
    void askToClear();
    /// Makes the Apprentice forget, if the player is sure.
    void askToReset();

    Session& m_session;
    const Appearance& m_appearance;
    std::unique_ptr<Ui::LabPage> m_ui;
    Dice m_dice;
    LabBook m_book;
    PatternController m_pattern;
    ApprenticeController m_apprentice;
    TakesPicture* m_takes;
    PileChart* m_chart;
    CupRack* m_rack;
    LearningCurve* m_curve;
};

} // namespace lastpick

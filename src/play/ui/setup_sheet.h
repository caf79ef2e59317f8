#pragma once

#include "nim/position.h"
#include "play/session.h"
#include "text/failure.h"
#include "ui_lineup_panel.h"
#include "ui_setup_sheet.h"
#include "ui_start_panel.h"
#include "widgets/sheet.h"

#include <QButtonGroup>
#include <QWidget>

namespace lastpick {

class Stepper;

/// The upper half of the setup sheet: the opponent's card, who starts, and what friends agree on.
class LineupPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel with nothing chosen yet.
    explicit LineupPanel(QWidget* parent = nullptr);

    /// Shows a setup's choices, and offers the session's other players as friends.
    void present(const Setup& setup, Session& session);
    /// A setup with these choices, and that start.
    [[nodiscard]] Setup setupFrom(const Position& start) const;
    /// The card that is ticked.
    [[nodiscard]] QWidget* chosenCard() const { return m_cards.checkedButton(); }

private:
    /// Gives each opponent's card its name and its face.
    void presentCards(const PlayerInfo& player);
    /// Who the ticked card and the list of friends stand for.
    [[nodiscard]] Mover opponent() const;
    /// Names the opponent among those who can start, and shows what only friends can choose.
    void followOpponent();

    Ui::LineupPanel m_ui{};
    QButtonGroup m_cards;
};

/// The lower half of the setup sheet: the sizes, the house rules, and the code that says the same.
/// Either side can be edited, and the other follows.
class StartPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel with nothing chosen yet.
    explicit StartPanel(QWidget* parent = nullptr);

    /// Shows a start in the fields and as a code.
    void present(const Position& start);
    /// The start that was last described, or what is wrong with it.
    [[nodiscard]] const Expected<Position>& start() const { return m_start; }
    /// The last start that nothing was wrong with.
    [[nodiscard]] const Position& lastGoodStart() const { return m_shown; }

signals:
    /// start() may be different.
    void edited();
    /// The person wants the sizes chosen for them.
    void surpriseWanted();

private:
    /// Puts a start into every field but the code.
    void showFields(const Position& start);
    /// Shows the steppers for so many rows.
    void showRows(int count);
    /// What the fields describe, held to the same limits as a code.
    [[nodiscard]] Expected<Position> readFields() const;
    /// Makes the code follow the fields.
    void followFields();
    /// Makes the fields follow the code.
    void followCode();

    Ui::StartPanel m_ui{};
    std::vector<Stepper*> m_sizes;
    Position m_shown;
    Expected<Position> m_start = Position{};
};

/// The sheet on which the next game is set up. Nothing outside it changes until Start.
class SetupSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens with the choices that the current player last made for a game.
    SetupSheet(Session& session, GameKind kind, Dice& dice, QWidget* parent);

signals:
    /// Start was pressed, and the sheet has closed. A typed code may have named the other game.
    void started(const lastpick::Setup& setup);

protected:
    /// Follows a new language, and keeps the choices.
    void changeEvent(QEvent* event) override;

private:
    /// The choices as they stand, with the last start that could be played.
    [[nodiscard]] Setup chosen() const;
    /// Puts a setup into both halves.
    void present(const Setup& setup);
    /// States the rule or, with Start disabled, what is wrong.
    void showRule();

    Ui::SetupSheet m_ui{};
    Session& m_session;
    LineupPanel* m_lineupPanel = new LineupPanel(content());
    StartPanel* m_startPanel = new StartPanel(content());
};

} // namespace lastpick

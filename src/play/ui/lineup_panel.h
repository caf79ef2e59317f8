#pragma once

#include "play/session.h"

#include <QButtonGroup>
#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class LineupPanel;
}

/// The upper half of the setup sheet: the opponent's card, who starts, and what friends agree on.
class LineupPanel : public QWidget {
    Q_OBJECT

public:
    /// A panel with nothing chosen yet.
    explicit LineupPanel(QWidget* parent = nullptr);
    /// Defined where the form is a complete type.
    ~LineupPanel() override;

    /// Shows a setup's choices, and offers the session's other players as friends.
    void present(const Setup& setup, Session& session);
    /// A setup with these choices, and that start.
    [[nodiscard]] Setup setupFrom(const Position& start) const;
    /// The card that is ticked.
    [[nodiscard]] QWidget* chosenCard() const { return m_cards.checkedButton(); }

private:
    /// Who the ticked card and the list of friends stand for.
    [[nodiscard]] Mover opponent() const;
    /// Names the opponent among those who can start, and shows what only friends can choose.
    void followOpponent();

    std::unique_ptr<Ui::LineupPanel> m_ui;
    QButtonGroup m_cards;
};

} // namespace lastpick

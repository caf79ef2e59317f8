#pragma once

#include "lab/ui/secret_controller.h"
#include "play/ui/game_view.h"

class QStackedLayout;

namespace lastpick {

class Appearance;
class ChartView;
class Label;

/// "More games": a card for each, and the table on which their secrets are found and their
/// Challenges played. Their ordinary games have pages of their own.
class MorePage : public Page {
    Q_OBJECT

public:
    /// Opens on the cards of the session's present player.
    MorePage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);

    /// Shows the cards.
    void showCards();
    /// Shows a game's Challenge.
    void openChallenge(GameKind kind);
    /// Shows a game's "Find the secret".
    void openSecret(GameKind kind);

    /// The table, unless the cards are on show.
    [[nodiscard]] GameView* gameView() const override;
    /// Gives the keyboard to the table, or to the first card.
    void takeFocus() override;

signals:
    /// The player wants an ordinary game.
    void gameWanted(lastpick::GameKind kind);

protected:
    /// Follows a new language or size.
    bool event(QEvent* event) override;

private:
    /// Fills the front with its title and a card for each game.
    void addCards();
    /// Connects a controller that has just been made.
    void adopt(LearnController& controller);
    /// Hands the table to a controller.
    void showTable(LearnController& controller);
    /// Brings the chart up to date. It takes the keyboard only while it can be marked.
    void showChart();

    Session& m_session;
    Seed m_seed;
    QStackedLayout* m_stack;
    QWidget* m_cards;
    Label* m_title;
    GameView* m_table;
    ChartView* m_chart;
    SecretController* m_secret = nullptr; ///< The one that was opened last.
    /// They stay, so that a look at another game loses nothing.
    std::map<GameKind, std::unique_ptr<SecretController>> m_secrets;
    std::map<GameKind, std::unique_ptr<LearnController>> m_challenges;
};

} // namespace lastpick

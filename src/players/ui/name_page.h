#pragma once

#include "play/session.h"

#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class NamePage;
}

/// The page of the players' sheet on which a player is added, renamed, removed or erased.
class NamePage : public QWidget {
    Q_OBJECT

public:
    /// Asks for the name of that player or, given none, of a new one.
    NamePage(Session& session, std::optional<PlayerInfo> player, QWidget* parent);
    /// Defined where the form is a complete type.
    ~NamePage() override;

signals:
    /// The player with that id has the name that was typed.
    void named(const QString& id);
    /// The player with that id is new, or has claimed the work so far, and wants to play.
    void arrived(const QString& id);
    /// The player is off the list.
    void removed(const lastpick::PlayerInfo& player);
    /// The player is gone for good.
    void erased(const lastpick::PlayerInfo& player);
    /// The player, who is a removed one, is to be on the list again.
    void wantedBack(const lastpick::PlayerInfo& player);
    /// Nothing is to change.
    void cancelled();

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Turns the page for a new player into that of one who exists.
    void present(const PlayerInfo& player);
    /// Writes the words of that player's page.
    void describe(const PlayerInfo& player);
    /// Writes all the page's words anew, with the question if one is open.
    void reword();
    /// Whether the page may be about the nameless player, who has work that nobody has claimed.
    [[nodiscard]] bool isWorkUnclaimed() const;
    /// Whether the page is that of a removed player.
    [[nodiscard]] bool isRemoved() const;
    /// What goes with a player, as a list in words.
    [[nodiscard]] QString workOf(const PlayerInfo& player);
    /// Says what cannot be brought back, and erases the player if told to go ahead.
    void askToErase(const PlayerInfo& player);
    /// Says what a removal takes with it, and removes the player if told to go ahead.
    void askToRemove(const PlayerInfo& player);
    /// Shows the disc for the name as it now stands.
    void showFace();
    /// Adds, renames or brings back, and first asks whose the nameless work is where that is open.
    void save();
    /// Adds the name as a player with no work.
    void addAfresh();
    /// Asks, on the page, whether the nameless player's work belongs to the name that was typed.
    void askWhoseWork(const QString& name);
    /// Makes it so: the first player takes that name, or hands the work to whoever has it.
    void claimWork(const QString& name);
    /// Says why that could not be done, and leaves what was typed.
    void refuse(const Failure& failure);

    std::unique_ptr<Ui::NamePage> m_ui;
    Session& m_session;
    std::optional<PlayerInfo> m_player;
    std::optional<QString> m_claimant; ///< The name that is being asked about the work so far.
};

} // namespace lastpick

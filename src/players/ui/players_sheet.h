#pragma once

#include "play/session.h"
#include "widgets/sheet.h"

#include <memory>

namespace lastpick {

class PlayerTile;

namespace Ui {
class PlayersSheet;
}

/// "Who is playing?": a tile for each player, and the ways to add, rename and remove them.
class PlayersSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens over its parent, with the keyboard on whoever is playing.
    PlayersSheet(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~PlayersSheet() override;

signals:
    /// The sheet has closed, and the class table is to be shown.
    void classTableWanted();

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;
    /// Makes Esc go back one step before it closes the sheet, and leads from the search to the
    /// tiles.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Gives each control its job.
    void connectControls();
    /// Shows the players who match the search. The removed ones show only for renaming or removing.
    void fillTiles();
    /// Switches, edits or adds, as the tile and the mode say.
    void press(const PlayerTile& tile);
    /// Asks for the name of that player, or of a new one.
    void askForName(const std::optional<PlayerInfo>& player);
    /// Asks for a class list.
    void askForClassList();
    /// Lets a player who has just been added play.
    void welcome(const QString& id);
    /// Undoes a removal, or says why that cannot be.
    void bringBack(const PlayerInfo& player);
    /// Shows a page in place of the tiles.
    void showPage(QWidget* page);
    /// Returns to the tiles, at one player's, with a word on what has happened.
    void showTiles(const QString& id, const QString& news = {});

    std::unique_ptr<Ui::PlayersSheet> m_ui;
    Session& m_session;
    PlayerInfo m_lastRemoved; ///< Whom Undo brings back.
};

} // namespace lastpick

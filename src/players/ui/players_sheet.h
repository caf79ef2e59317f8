#pragma once

#include "play/session.h"
#include "players/ui/name_page.h"
#include "players/ui/player_tiles.h"
#include "ui_players_sheet.h"
#include "widgets/sheet.h"

namespace lastpick {

/// "Who is playing?", or "Who works with you?": first a tile for each class, if there are any, and
/// then one for each name. It shows nobody's work, and changes nobody's name but one's own.
class PlayersSheet : public Sheet {
    Q_OBJECT

public:
    enum class Purpose { Play, Pair };

    /// Opens over its parent, on the pupils of a class or, for an empty id, on all classes.
    PlayersSheet(Session& session, Purpose purpose, QString classId, QWidget* parent);

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;
    /// Makes Esc go back one step before it closes the sheet, and leads from the search to the
    /// tiles.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The id of whoever has the ticked tile: the player, or their partner.
    [[nodiscard]] QString chosenId() const;
    /// The classes and the players to show, or everyone who matches the search.
    [[nodiscard]] QList<PlayerTile> wantedTiles() const;
    /// Brings the tiles, the title and the buttons up to date.
    void present();
    /// Shows the pupils of a class or, for an empty id, all classes.
    void showClass(const QString& id);
    /// Opens a class, chooses a player or asks for a new one, as the tile says.
    void press(const PlayerTile& tile);
    /// Closes the sheet, and has that player play or pair up.
    void choose(const QString& id);
    /// Shows the page on which a name is typed, in place of the tiles.
    void askForName(NamePage::Purpose purpose);
    /// Returns from that page to the tiles.
    void showTiles();

    Ui::PlayersSheet m_ui{};
    Session& m_session;
    Purpose m_purpose;
    QString m_classId;
};

} // namespace lastpick

#pragma once

#include "play/session.h"
#include "ui_name_page.h"

#include <QWidget>

namespace lastpick {

/// The page of "Who is playing?" on which a name is typed.
class NamePage : public QWidget {
    Q_OBJECT

public:
    /// Whose name it is: a newcomer's, the current player's, or their partner's.
    enum class Purpose { NewPlayer, Rename, Partner };

    /// Asks for the name.
    NamePage(Session& session, Purpose purpose, QWidget* parent);

signals:
    /// The player with that id has the name that was typed.
    void named(const QString& id);
    /// Nothing is to change.
    void cancelled();

protected:
    /// Draws the face that the player will be known by, which follows the name as it is typed.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps room for the face, as big as on a tile.
    void resizeEvent(QResizeEvent* event) override;
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Whether the current player is Player 1, and has work that the name could claim.
    [[nodiscard]] bool isWorkUnclaimed() const;
    /// Shows the page's words and its face, with the question about the work if that is open.
    void present();
    /// Asks whether the work so far belongs to the name that was typed.
    void askWhoseWork();
    /// Adds or renames, and first asks whose Player 1's work is where that is open.
    void save();
    /// Hands on the player whom an action gave, or says why there is none.
    void finish(const Expected<PlayerInfo>& player);

    Ui::NamePage m_ui{};
    Session& m_session;
    Purpose m_purpose;
    bool m_isAsking = false; ///< Whether the question about the work so far is on show.
};

} // namespace lastpick

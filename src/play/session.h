#pragma once

#include "play/player_session.h"
#include "store/classes.h"

namespace lastpick {

/// What a run owns: the data folder, the computer's settings, the list of players, and the session
/// of whoever is playing.
class Session : public QObject {
    Q_OBJECT

public:
    /// The window starts with the player last chosen at this computer, or in a school with
    /// Player 1. The terminal starts with the first on the list.
    explicit Session(SessionOptions options);

    /// The data folder, for those who have to wait for it.
    [[nodiscard]] DataFolder& dataFolder() { return m_dataFolder; }
    /// The folder of this computer's own choices.
    [[nodiscard]] CachedFolder& computerFolder() { return *m_computerFolder; }
    /// The computer's choices: language, colours, motion, the window's place and the last folder.
    [[nodiscard]] Settings& settings() { return m_settings; }
    /// Everyone who can play.
    [[nodiscard]] Roster& roster() { return m_roster; }
    /// The work and games of whoever is playing, until aboutToSwitch(). The first call waits for
    /// their settings and saved games, which have been read meanwhile. Their scores may come later.
    [[nodiscard]] PlayerSession& player();
    /// Who is playing.
    [[nodiscard]] PlayerInfo who();
    /// Who works with them in Learn and the Lab, if anybody does.
    [[nodiscard]] std::optional<PlayerInfo> partner();
    /// How long the computer pauses before it moves.
    [[nodiscard]] std::chrono::milliseconds replyDelay() const { return m_options.replyDelay; }

    /// Switches to a player once their work has loaded.
    void switchTo(const QString& id);
    /// Switches to the player who is meant, adds them if they are new, and waits for the switch.
    /// While the list cannot be read they play all the same, and are looked up when it can.
    /// Without a name, it only checks the class.
    std::optional<Failure> playAs(const PlayerChoice& choice);
    /// Gives Player 1, who is playing, a name: a new one, or that of a player who is in no class.
    Expected<PlayerInfo> claimWork(const QString& name);
    /// Has another listed player work with the current one until the next switch. Any other id
    /// ends the pair.
    void pairWith(const QString& id);

    /// Picks up what other programs wrote in the folders that are in use.
    void refresh();
    /// Waits for the disk, so no window may be on show.
    void flush() { m_dataFolder.flush(); }
    /// What was found or put right, and nobody has been told of yet.
    [[nodiscard]] QList<LazyText> takeNotices() { return std::exchange(m_notices, {}); }
    /// What is not being read or saved, and why. An empty function when all is well.
    [[nodiscard]] LazyText troubleText();

signals:
    /// takeNotices() has more, or troubleText() may be different.
    void noticesChanged();
    /// All that refers to player() must be dropped now.
    void aboutToSwitch();
    /// player() and who() are another's.
    void switched();
    /// partner() is another, or nobody.
    void paired();
    /// The current player gave a win away in a game, from that position.
    void mistakeMade(const lastpick::Position& position);

private:
    /// The id of the player with whom the run begins.
    [[nodiscard]] QString firstPlayerId() const;
    /// Begins to load a player, who becomes the current one when that is done.
    void loadPlayer(const QString& id);
    /// Switches to the player who is being loaded, if enough of their files have been read.
    void switchIfLoaded();
    /// Follows a change of the list: the current player may have been erased, removed or named.
    void followRoster();
    /// Finds or adds the player whom playAs() could not look up, and gives them the work so far.
    void lookUpWaitingPlayer();
    /// Lets go of what is unsaved of an erased player, and has their folders deleted once more.
    void dropErasedWork();
    /// Puts a player who plays on back on the list, if another program removed them.
    void keepListed();
    /// Keeps a notice for takeNotices().
    void addNotice(const LazyText& notice);
    /// Emits noticesChanged(), unless the first player is still being read.
    void announceNotices();

    SessionOptions m_options;
    DataFolder m_dataFolder;
    Roster m_roster{m_dataFolder};
    std::shared_ptr<CachedFolder> m_computerFolder;
    Settings m_settings;
    std::unique_ptr<PlayerSession> m_player;
    std::unique_ptr<PlayerSession> m_nextPlayer;
    PlayerInfo m_who; ///< The current player, as the list last had them.
    std::optional<PlayerChoice> m_waitingPlayer;
    QList<LazyText> m_notices;
};

} // namespace lastpick

#pragma once

#include "play/player_session.h"
#include "players/pair.h"
#include "school/work_board.h"
#include "store/roster.h"

namespace lastpick {

/// What the class table shows of one player.
struct PlayerFigures {
    Scores scores;
    std::vector<std::string> doneKeys; ///< The lessons and challenges that are done.
    std::optional<Trouble> reading;    ///< Why they are not whole; nothing until they are read.
};

/// What a run owns: the computer's settings, the roster, and the session of whoever is playing.
class Session : public QObject {
    Q_OBJECT

public:
    /// The window starts with the player last chosen at this computer, the terminal with the first.
    explicit Session(SessionOptions options);

    /// The data folder, for those who have to wait for it.
    [[nodiscard]] Disk& disk() { return m_disk; }
    /// The computer's choices: language, colours, motion, the window's place and the last folder.
    [[nodiscard]] Settings& settings() { return m_settings; }
    /// Everyone who can play.
    [[nodiscard]] Roster& roster() { return m_roster; }
    /// The work that a teacher has set.
    [[nodiscard]] WorkBoard& workBoard() { return m_workBoard; }
    /// The work and tables of whoever is playing, until aboutToSwitch(). The first call waits for
    /// their folder, which has been read meanwhile.
    [[nodiscard]] PlayerSession& player();
    /// Who is playing.
    [[nodiscard]] PlayerInfo who();
    /// Who shares their seat in Learn and the Lab, if anybody does.
    [[nodiscard]] std::optional<PlayerInfo> partner() const;
    /// Any player's figures as last read. The first call has them read, which writes nothing.
    [[nodiscard]] PlayerFigures figuresOf(const QString& id);
    /// How long the computer pauses before it moves.
    [[nodiscard]] std::chrono::milliseconds replyDelay() const { return m_options.replyDelay; }

    /// Makes a listed player the one who is playing, as soon as their folder has been read.
    void switchTo(const QString& id);
    /// Seats another listed player beside them until the next switch. Any other id ends the pair.
    void pairWith(const QString& id);
    /// Switches to the player of that name, who is added if new, and waits for that.
    std::optional<Failure> playAs(const QString& name);
    /// Deletes a player's name and work for good. The first player stays, with neither.
    std::optional<Failure> erase(const QString& id);

    /// Has what other programs wrote picked up.
    void refresh();
    /// Waits until the figures of every listed player have been read.
    void waitForEveryone();
    /// Waits for the disk, so no window may be on show.
    void flush() { m_disk.flush(); }
    /// What was found or put right, and nobody has been told of yet.
    [[nodiscard]] QList<LazyText> takeNews() { return std::exchange(m_news, {}); }
    /// What is not being read or saved, and why. An empty function when all is well.
    [[nodiscard]] LazyText troubleText();

signals:
    /// takeNews() has more, or troubleText() may be different.
    void newsChanged();
    /// figuresOf() that player may be different.
    void figuresChanged(const QString& id);
    /// All that refers to player() must be dropped now.
    void aboutToSwitch();
    /// player() and who() are another's.
    void switched();
    /// partner() is another, or nobody.
    void paired();

private:
    /// Has a player's folder read, and then makes them the one who is playing.
    void sendFor(const QString& id);
    /// Lets the one who is wanted play, unless they do already.
    void admitWanted();
    /// Replaces the current player's session with a new one of the one who is wanted.
    void renewPlayer();
    /// Puts a player who plays on back on the list, if another program removed them.
    void keepListed();
    /// Lets go of erased players, even of the one who is playing.
    void dropErased();
    /// Sees to it that nothing is written again for erased players who are not playing.
    void forgetErasedFolders();
    /// Keeps something for takeNews().
    void tell(const LazyText& news);

    SessionOptions m_options;
    Purpose m_purpose;
    Disk m_disk;
    DataFolder& m_computerFolder;
    DataFolder& m_rosterFolder;
    Settings m_settings;
    Roster m_roster{m_rosterFolder};
    WorkBoard m_workBoard{m_rosterFolder, m_computerFolder};
    QString m_wantedId;
    std::unique_ptr<PlayerSession> m_player;
    std::unique_ptr<Pair> m_pair;
    QList<LazyText> m_news;
};

} // namespace lastpick

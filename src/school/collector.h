#pragma once

#include "play/session.h"
#include "school/hand_in.h"

namespace lastpick {

/// What is done with work whose owner is not certain.
enum class Unsure {
    AddPlayer, ///< It becomes a player of its own, or is refused if that would be wrong.
    Wait,      ///< It is stored as unassigned, until a teacher says whose it is.
};

/// How some files are to be collected.
struct CollectOptions {
    Unsure unsure = Unsure::AddPlayer;
    PlayerChoice recipient; ///< Who gets all of it, or in which class the names are looked up.
    QString classId;        ///< Where work waits that names no known class.
};

/// What came of collecting one file.
struct CollectResult {
    enum class Kind { Refused, Waiting, SecondSender, NewPlayer, Collected, NothingNew };

    QString path;
    Kind kind = Kind::Refused;
    PlayerInfo player; ///< Who has the work, unless it was refused.
    Failure refusal;
};

/// Stores hand-ins in a data folder, and labels their work logs. It holds one file at a time, and
/// reads on a thread of its own.
class Collector : public QObject {
    Q_OBJECT

public:
    /// A folder with more entries than this is not one of hand-ins, and is not searched to its end.
    static constexpr int entryLimit = 5000;

    /// Collects into the session's data folder.
    Collector(Session& session, CollectOptions options, QObject* parent = nullptr);

    /// A file, or the files in and below a folder in the order of their paths.
    [[nodiscard]] static Expected<QStringList> filesAt(const QString& path);
    /// A path's last folder and file name, which a learning platform names after the pupil.
    [[nodiscard]] static QString shortPath(const QString& path);

    /// Queues files and folders.
    void add(const QStringList& paths);
    /// Drops the files that have not been begun.
    void cancel();
    /// How many files are still to be done.
    [[nodiscard]] qsizetype filesLeft() const { return m_queue.size() + (m_isBusy ? 1 : 0); }

signals:
    /// One file is done, and what it held is on disk unless the session reports trouble.
    void collected(const lastpick::CollectResult& result);
    /// filesLeft() is different.
    void progressed();

private:
    /// Reads the next file, or lists the next folder, on the other thread.
    void readNext();
    /// Finds whose a hand-in seems to be, and has that player's work and its own logs read.
    void examine(const Expected<HandIn>& handIn);
    /// The player who has one of the hand-in's own logs already. An erased one is a failure.
    [[nodiscard]] Expected<std::optional<PlayerInfo>> knownSender() const;
    /// The class in which the hand-in's name is looked up, if one is known.
    [[nodiscard]] std::optional<QString> className() const;
    /// The listed or removed player who has the hand-in's name.
    [[nodiscard]] Expected<std::optional<PlayerInfo>> namesake() const;
    /// Whether the namesake's earlier hand-ins came from somebody else.
    [[nodiscard]] bool isSecondSender() const;
    /// Decides who gets the work, and adds a player or an unassigned one if need be.
    Expected<PlayerInfo> chooseOwner();
    /// Gives work that is nobody's for certain to a new player, or lets it wait.
    Expected<PlayerInfo> addOwner(CollectResult::Kind kind);
    /// Labels the logs that are new as the owner's, and stores them.
    void store();
    /// Adds to each stored log what the hand-in has more.
    void addFacts();
    /// What labels one log as the owner's, as far as it is not somebody's already.
    [[nodiscard]] Edits labelsFor(const HandInLog& log, const RosterIndex& before) const;
    /// Notes when the owner handed in each piece of set work.
    void noteHandedIn();
    /// Reports the file, and goes on to the next.
    void finish(const std::optional<Failure>& refusal = {});

    Session& m_session;
    CollectOptions m_options;
    QStringList m_queue;
    bool m_isBusy = false;
    HandIn m_handIn;
    CollectResult m_result;
    std::optional<PlayerInfo> m_candidate;
    bool m_isKnownSender = false;
    std::unique_ptr<PlayerWork> m_work; ///< The candidate's, and later the owner's.
    QList<std::shared_ptr<CachedFolder>> m_folders;
};

} // namespace lastpick

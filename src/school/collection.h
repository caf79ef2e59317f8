#pragma once

#include "play/session.h"
#include "school/hand_in.h"

namespace lastpick {

/// A file that was given to be collected, with its work or the reason why it has none.
struct CollectedFile {
    QString path;
    Expected<HandIn> work;
};

/// Whose some handed-in work seems to be.
struct Owner {
    enum class Kind { Listed, New, Removed, Erased, Nameless };

    Kind kind = Kind::New;
    PlayerInfo player; ///< If they are listed or removed.

    /// Whether the work can be merged without asking anybody.
    [[nodiscard]] bool isClear() const { return kind == Kind::Listed || kind == Kind::New; }
};

/// Takes players' work out of a data folder, and merges it into one.
class Collection {
    Q_DECLARE_TR_FUNCTIONS(Collection)

public:
    /// A folder with more entries than this is not one of hand-ins, and is not searched to its end.
    static constexpr int entryLimit = 5000;

    /// Works on the session's data folder.
    explicit Collection(Session& session) : m_session(session) {}

    /// Reads files, and the .lastpick files in and below folders. Any thread may call it.
    [[nodiscard]] static QList<CollectedFile> gather(const QStringList& paths);
    /// Why work whose owner is not clear is left out.
    [[nodiscard]] static QString doubtAbout(const Owner& owner, const HandIn& work);

    /// All that a player has done, as far as their folder has been read.
    [[nodiscard]] HandIn handIn(const PlayerInfo& player) const;
    /// Who was given this sender's work before, or else who has or had its name.
    [[nodiscard]] Owner ownerOf(const HandIn& work) const;
    /// Whether a player lacks any of the work, as far as their folder has been read.
    [[nodiscard]] bool isNews(const HandIn& work, const QString& id) const;
    /// Merges work into a player's, and remembers that its sender is that player.
    void give(const HandIn& work, const QString& id);

private:
    /// The .lastpick files in and below a folder, in the order of their paths.
    static Expected<QStringList> filesBelow(const QString& folder);

    Session& m_session;
};

} // namespace lastpick

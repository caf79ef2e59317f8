#pragma once

#include "store/keeper.h"

#include <QTimer>

namespace lastpick {

class Disk;

/// A folder as the program sees it: a player's, the list's or a computer's. A change holds at once,
/// and its Keeper is sent to write it again and again until that works. No call waits for the disk.
class DataFolder : public QObject {
    Q_OBJECT

public:
    /// So many errands may fail before the person is told. A hiccup of the network is over by then.
    static constexpr int quietFailures = 4;

    /// Reads nothing yet.
    DataFolder(Disk& disk, const QString& path);

    /// Where the folder is.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// All that has been read or changed so far.
    [[nodiscard]] const Contents& contents() const { return m_contents; }
    /// The facts among that.
    [[nodiscard]] const Facts& facts() const { return m_contents.facts; }
    /// The value of a fact, or an empty one.
    [[nodiscard]] QString value(const QString& key) const { return facts().value(key).value; }
    /// The changes that are not on disk yet.
    [[nodiscard]] const Contents& unsaved() const { return m_unsaved; }
    /// What kept the latest reading from being whole; nothing before the first has ended.
    [[nodiscard]] std::optional<Trouble> reading() const { return m_reading; }
    /// What the person should know is wrong.
    [[nodiscard]] Trouble trouble() const { return m_trouble; }
    /// Whether the folder is known to have had files.
    [[nodiscard]] bool hasHadFiles() const { return m_hasHadFiles; }
    /// Whether the latest errand left something for another try.
    [[nodiscard]] bool hasFailed() const { return m_failures > 0; }

    /// States facts, by key. An empty value takes one back.
    void set(const Values& values);
    /// Takes back every fact whose key begins in that way.
    void takeBack(const QString& prefix);
    /// Merges facts that have their stamps already, and replaces settings and games.
    void add(const Contents& changes);
    /// Picks up what other programs wrote, and writes what waits.
    void read(Purpose purpose);

signals:
    /// facts() or reading() is different.
    void changed();
    /// set() is about to state these.
    void aboutToState(const lastpick::Values& values);
    /// A reading for Purpose::Open has ended.
    void opened();
    /// trouble() is different.
    void troubleChanged();
    /// There is something to tell the person once.
    void told(const lastpick::LazyText& news);

private:
    /// Takes in what the keeper found, and sends it off again if there is more to do.
    void receive(const Errand& errand, const Report& report);
    /// Plans another try if one is needed, and brings trouble() up to date.
    void judge(Trouble trouble);

    Disk& m_disk;
    QString m_path;
    std::shared_ptr<Keeper> m_keeper; ///< An errand under way keeps it alive.
    bool m_isKeeperAway = false;
    std::optional<Purpose> m_nextErrand;
    Contents m_contents;
    Contents m_unsaved;
    qint64 m_latestStamp = 0;
    std::optional<Trouble> m_reading;
    Trouble m_trouble = Trouble::None;
    bool m_hasHadFiles = false;
    int m_failures = 0;
    QTimer m_retryTimer;
};

} // namespace lastpick

#pragma once

#include "school/set_work.h"
#include "store/data_folder.h"

namespace lastpick {

/// The work that is set: for everyone who shares the data folder, or from a file that was opened
/// at this computer. The later of the two holds.
class WorkBoard : public QObject {
    Q_OBJECT

public:
    /// Follows the folder of the list of players, and this computer's.
    WorkBoard(DataFolder& shared, DataFolder& computer);

    /// The work, if any is set.
    [[nodiscard]] const std::optional<SetWork>& work() const { return m_work; }
    /// Whether a chart's answers may be shown.
    [[nodiscard]] bool allowsReveal() const { return !m_work || m_work->reveal == Reveal::On; }

    /// Sets work for everyone, in place of what was set. Given none, it takes that back.
    void share(const std::optional<SetWork>& work);
    /// Sets work at this computer alone, until other work is set.
    void openHere(const SetWork& work);
    /// Picks up what a teacher has set elsewhere.
    void refresh() { m_shared.read(Purpose::Look); }

signals:
    /// work() is different.
    void changed();

private:
    /// The fact that holds.
    [[nodiscard]] Fact latest() const;
    /// Brings work() up to date.
    void follow();

    DataFolder& m_shared;
    DataFolder& m_computer;
    std::optional<SetWork> m_work;
};

/// What one player has done of the work that was set.
class WorkDone {
public:
    /// Looks at a player's folder.
    explicit WorkDone(DataFolder& folder) : m_folder(folder) {}

    /// Whether a task is done, even if that was before it was set.
    [[nodiscard]] bool has(const Lesson& task) const;
    /// The rules to which the player's Lab is to turn. It gives them once for each work,
    /// so that a pupil who is done can go on to others.
    std::optional<Rules> adoptLabRules(const SetWork& work);

private:
    DataFolder& m_folder;
};

} // namespace lastpick

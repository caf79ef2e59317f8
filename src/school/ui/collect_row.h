#pragma once

#include "school/collection.h"

#include <QWidget>

#include <memory>

class QAbstractItemModel;

namespace lastpick {

namespace Ui {
class CollectRow;
}

/// One file that is to be collected: whose it says it is, what it holds, and who is to get it.
class CollectRow : public QWidget {
    Q_OBJECT

public:
    /// The first choices of who gets the work. The players follow, with their ids as data.
    enum Choice { LeaveOut, NewPlayer };

    /// Shows a file, and chooses its owner among the recipients if that is clear.
    CollectRow(const CollectedFile& file, Session& session, QAbstractItemModel& recipients,
               QWidget* parent);
    /// Defined where the form is a complete type.
    ~CollectRow() override;

    /// The file.
    [[nodiscard]] const CollectedFile& file() const { return m_file; }
    /// Whether merge() has something to do.
    [[nodiscard]] bool isDue() const;
    /// Whether the teacher should look at it first.
    [[nodiscard]] bool needsALook() const
    {
        return !m_file.work || m_hasNamesake || m_owner.kind != Owner::Kind::Listed;
    }
    /// Warns if another file has the same name on it, and comes from elsewhere.
    void compareWith(const CollectRow& other);
    /// Merges the work, and returns who got it. If nobody could, the row says why.
    std::optional<PlayerInfo> merge();

signals:
    /// isDue() may be different.
    void changed();

private:
    /// Offers the recipients, and follows the choice.
    void offer(QAbstractItemModel& recipients);
    /// The chosen player, who is added or brought back if need be.
    Expected<PlayerInfo> admitRecipient();
    /// Says what merging would do, or why it will not.
    void showNote();
    /// Shows a note, and has the choice spoken with it.
    void note(const QString& text, QPalette::ColorRole colour);

    std::unique_ptr<Ui::CollectRow> m_ui;
    CollectedFile m_file;
    Session& m_session;
    Owner m_owner;
    bool m_hasNamesake = false;
};

} // namespace lastpick

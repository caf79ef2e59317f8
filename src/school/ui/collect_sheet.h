#pragma once

#include "school/collector.h"
#include "ui_collect_sheet.h"
#include "widgets/sheet.h"

namespace lastpick {

/// Collects hand-ins, and lists what came of each file. Those that need a look come first.
class CollectSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens without files. Work that names no known class waits in the one with that id.
    CollectSheet(Session& session, const QString& classId, QWidget* parent);

    /// Collects files and folders.
    void add(const QStringList& paths);

signals:
    /// A child who came home with one file wants to go on as the player who got it.
    void playerWanted(const QString& id);

private:
    /// Connects the buttons that ask for files and for a folder.
    void connectFileButtons();
    /// Adds a file's row.
    void list(const CollectResult& result);
    /// What came of a file, as a sentence.
    [[nodiscard]] QString outcomeOf(const CollectResult& result) const;
    /// Shows how far the collecting has come.
    void showProgress();

    Ui::CollectSheet m_ui{};
    Session& m_session;
    Collector m_collector;
    QMap<QString, QString> m_recipients; ///< The names of those who got work, by their ids.
    int m_rowsToLookAt = 0;
};

} // namespace lastpick

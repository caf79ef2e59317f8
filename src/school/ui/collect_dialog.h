#pragma once

#include "school/collection.h"

#include <QDialog>
#include <QStandardItemModel>

#include <memory>

class QMimeData;

namespace lastpick {

class CollectRow;

namespace Ui {
class CollectDialog;
}

/// Shows whose some handed-in files are, and merges them once the teacher agrees.
class CollectDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens without files.
    CollectDialog(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~CollectDialog() override;

    /// Has files and folders read, and lists what they hold.
    void add(const QStringList& paths);

protected:
    /// Takes the files that are dropped on it.
    bool event(QEvent* event) override;

private:
    /// Fills the choice of who gets some work.
    void listRecipients();
    /// Adds a row for each file, in place of any that the same path had.
    void list(const QList<CollectedFile>& files);
    /// Puts the rows that need a look on top, and the others in the order of their files.
    void arrange();
    /// Says how many files will be merged.
    void count();
    /// Merges every row that is due.
    void merge();
    /// Shows and speaks some news.
    void tell(const QString& news);

    std::unique_ptr<Ui::CollectDialog> m_ui;
    Session& m_session;
    QStandardItemModel* m_recipients;
    QList<CollectRow*> m_rows;
    QString m_onlyRecipient; ///< A child who comes home with one file goes on as this player.
};

/// The files and folders of this computer that were dropped or pasted.
[[nodiscard]] QStringList pathsIn(const QMimeData& data);

} // namespace lastpick

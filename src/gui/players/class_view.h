#pragma once

#include "app/session/class_table.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class ClassView;
}

/// The class at a glance: a table that sorts by any column, and saves as CSV.
class ClassView : public QWidget {
    Q_OBJECT

public:
    /// Begins to read every player's files.
    ClassView(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~ClassView() override;

private:
    /// Has a player's row brought up to date soon.
    void queue(const QString& id);
    /// Does a few queued rows. It comes back for the rest, so that the window never waits.
    void showMore();
    /// Shows one player's figures.
    void showRow(const PlayerInfo& player, const CsvRow& row);
    /// Adds a row with a player's name and face.
    void append(const PlayerInfo& player);
    /// Sorts by a column, or the other way round if the table is sorted by it already.
    void sortBy(int column);
    /// Writes the rows, in the order on show.
    void save(const QString& path);

    std::unique_ptr<Ui::ClassView> m_ui;
    Session& m_session;
    QStringList m_due;
    QTimer m_timer;
    QStringList m_ids; ///< Whose each of the model's rows is.
    std::vector<CsvRow> m_rows;
    QStandardItemModel m_model;
    QSortFilterProxyModel m_sorted;
};

} // namespace lastpick

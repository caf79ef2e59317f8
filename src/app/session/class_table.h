#pragma once

#include "app/formats/csv.h"
#include "app/session/session.h"

#include <QCoreApplication>

namespace lastpick {

/// The class at a glance, a row for each player, as the window and the terminal both give it.
class ClassTable {
    Q_DECLARE_TR_FUNCTIONS(ClassTable)

public:
    /// Waits until the folder of every listed player has been read.
    [[nodiscard]] static ClassTable of(Session& session);
    /// One player's name and figures, under headings(), or that the figures cannot be read. A
    /// first player's name may be empty.
    [[nodiscard]] static CsvRow rowOf(const PlayerInfo& player, const PlayerFigures& figures);
    /// What stands in place of figures that could not be read whole.
    [[nodiscard]] static QString unreadableText();
    /// The titles of the columns.
    [[nodiscard]] static QStringList headings();

    /// The headings and the rows, as a file for a spreadsheet.
    [[nodiscard]] QByteArray csv(QChar separator = u',') const;

    std::vector<CsvRow> rows;
};

} // namespace lastpick

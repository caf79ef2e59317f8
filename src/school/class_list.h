#pragma once

#include "school/list_table.h"
#include "school/name_columns.h"
#include "text/failure.h"

#include <QCoreApplication>

namespace lastpick {

/// A class list as its table, with the columns and rows that are ticked. They begin as a guess.
class ClassList {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    /// The biggest list. A class of 500, with notes, has room in it.
    static constexpr int lineLimit = 2000;
    static constexpr int columnLimit = 500;
    static constexpr int lengthLimit = 250'000;

    /// What becomes of a row. Namesakes differ elsewhere, and have to be told apart.
    enum class Fate { Added, Unticked, NoName, TooLong, Taken, Repeated, Namesake };

    /// A row's name under the ticks as they stand.
    struct Entry {
        QString name;
        Fate fate = Fate::Added;
    };

    /// Reads a list and guesses its ticks, but for the columns if those are given.
    [[nodiscard]] static Expected<ClassList> read(const QString& text,
                                                  const QList<int>& columns = {});
    /// Why a row gives no new player. It is empty for one that does.
    [[nodiscard]] static QString reasonFor(Fate fate);

    /// An entry for each row.
    [[nodiscard]] std::vector<Entry> entries(const QStringList& takenNames) const;

    ListTable table;
    NameColumns columns;

private:
    /// The refusal of a list past a limit.
    static Failure tooBig();
    /// Unticks what stands above the pupils: a heading, and any title.
    void untickTheTop();
    /// What the heading says, or else the one or two columns that hold words.
    [[nodiscard]] NameColumns guessColumns() const;
    /// Unticks totals, greetings and the like, and a heading that comes again.
    void untickRemarks();
    /// A row's name, and whatever is wrong with it on its own.
    [[nodiscard]] Entry entryOf(const ListTable::Row& row) const;
};

} // namespace lastpick

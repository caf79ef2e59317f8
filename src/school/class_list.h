#pragma once

#include "school/list_names.h"
#include "school/list_table.h"
#include "store/roster.h"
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
    enum class Outcome { Added, Unticked, NoName, TooLong, Taken, Repeated, Namesake };

    /// A row's name under the ticks as they stand.
    struct Entry {
        QString name;
        Outcome outcome = Outcome::Added;
        QString className; ///< Empty for no class.
        QString schoolId;
    };

    /// Reads a list and guesses its ticks, but for the columns if those are given.
    [[nodiscard]] static Expected<ClassList> read(const QString& text,
                                                  const QList<int>& columns = {});
    /// The refusal of a spreadsheet's own file, such as an .xlsx or an .ods.
    [[nodiscard]] static Failure spreadsheet();
    /// Why a row gives no new player. It is empty for one that does.
    [[nodiscard]] static QString reasonFor(Outcome outcome);
    /// The request to tell two pupils of one name apart. It is empty if the entries have none.
    [[nodiscard]] static QString namesakeProblem(const std::vector<Entry>& entries);

    /// Adds the pupils of the entries that can be added, and their classes if those are new.
    [[nodiscard]] static Expected<QList<PlayerInfo>> add(const std::vector<Entry>& entries,
                                                         Roster& roster);

    /// An entry for each row, for the class that is named. If the list has a Class column with
    /// several classes, or no class is named, that column decides.
    [[nodiscard]] std::vector<Entry> entries(const QString& className, Roster& roster) const;

    ListTable table;
    NameColumns columns;

private:
    /// The refusal of a list past a limit.
    static Failure tooBig();
    /// The cells of the list's heading, if it has one.
    [[nodiscard]] QStringList titles() const;
    /// An entry for each row, with its class, before the rows are compared with any others.
    [[nodiscard]] std::vector<Entry> unjudgedEntries(const QString& className) const;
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

#pragma once

#include "cli/console.h"
#include "school/class_list.h"

namespace lastpick {

/// The class list on standard input, where --columns stands in for the window's ticks.
class ClassListInput {
    Q_DECLARE_TR_FUNCTIONS(ClassListInput)

public:
    /// The entries of the list, for a class. It tells what is left out, and refuses a list on
    /// which it would have to ask.
    [[nodiscard]] static Expected<std::vector<ClassList::Entry>>
    read(const std::optional<QString>& columns, const QString& className, Roster& roster,
         Console& console);

private:
    /// The columns that --columns names, from 0.
    static Expected<QList<int>> columnsFrom(const QString& typed);
    /// Why the ticked columns will not do, if they will not.
    static std::optional<Failure> doubtAbout(const ClassList& list,
                                             const std::vector<ClassList::Entry>& entries);
    /// A refusal that ends with the list's columns, each under its number.
    static Failure askForColumns(const QString& reason, const ListTable& table);
};

} // namespace lastpick

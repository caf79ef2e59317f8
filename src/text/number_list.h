#pragma once

#include "nim/range.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <vector>

namespace lastpick {

/// The numbers in one part of a position code, and what stands between them.
class NumberList {
    Q_DECLARE_TR_FUNCTIONS(NumberList)

public:
    std::vector<int> numbers;
    QStringList separators; ///< One character each, such as "-", or empty for a space.

    /// Reads whole numbers from text in plain form, unless it could mean something else as well.
    [[nodiscard]] static Expected<NumberList> read(QString text);
    /// The refusal of numbers that may not all belong together, as in "3-5-7 (3)".
    [[nodiscard]] static Failure unclear();

    /// The numbers with each dash read as a range; nothing if one runs backwards, runs on, or
    /// leaves the limit.
    [[nodiscard]] std::optional<std::vector<int>> spelledOut(Range limit) const;

private:
    /// Why the text is no list of whole numbers, if it is not.
    static std::optional<Failure> flawIn(const QString& list);
};

} // namespace lastpick

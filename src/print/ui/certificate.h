#pragma once

#include "nim/rules.h"
#include "print/ui/pdf.h"

namespace lastpick {

/// A Challenge that somebody has won.
struct Award {
    QString name;
    GameKind kind = GameKind::Sticks;
};

/// A certificate for each of one or more awards. Where there is no name, or one that cannot be
/// printed, the page has a line to write it on.
[[nodiscard]] Printout certificatePrintout(const QList<Award>& awards);

} // namespace lastpick

#pragma once

#include "nim/rules.h"
#include "print/ui/pdf.h"
#include "text/failure.h"

namespace lastpick {

/// A Challenge that somebody has won.
struct Award {
    QString name;
    GameKind kind = GameKind::Sticks;
};

/// Writes a page for each award into one PDF, or says why it could not. Where there is no name, or
/// one that cannot be printed, the page has a line to write it on.
[[nodiscard]] std::optional<Failure> saveCertificates(const QList<Award>& awards, Paper paper,
                                                      const QString& path);

} // namespace lastpick

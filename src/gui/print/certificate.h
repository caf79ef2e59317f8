#pragma once

#include "app/wording/failure.h"
#include "core/rules.h"
#include "gui/print/paper.h"

namespace lastpick {

/// Writes the certificate for a game's Challenge as a PDF, or says why it could not.
/// Without a name, it has a line to write one on.
[[nodiscard]] std::optional<Failure> saveCertificate(const QString& name, GameKind kind,
                                                     Paper paper, const QString& path);

} // namespace lastpick

#pragma once

#include "store/roster_index.h"

namespace lastpick {

/// The one pupil whom a name on a hand-in probably means, as "Yusuf" does Yusuf Ali, and "Grey"
/// Gray. Nothing if none is near, or two are equally so. It is only ever suggested.
[[nodiscard]] std::optional<PlayerInfo> nearestPupil(const QString& name,
                                                     const QList<PlayerInfo>& pupils);

} // namespace lastpick

#pragma once

// What was played before anybody gave a name. It lies in the data folder itself.

#include "app/storage/disk.h"

namespace lastpick {

/// Whether there is any, as far as it has been read.
[[nodiscard]] bool hasNamelessWork(Disk& disk);
/// Adds it to a player's own. The first player loses it only once that folder has stored it.
void handNamelessWorkTo(DataFolder& heir, Disk& disk);

} // namespace lastpick

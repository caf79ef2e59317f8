#pragma once

// The first player's work, which lies in the data folder itself and may have no name on it.

#include "store/disk.h"

namespace lastpick {

/// Whether there is any, as far as it has been read.
[[nodiscard]] bool hasNamelessWork(Disk& disk);
/// Adds it to a player's own. The first player loses it only once that folder has stored it.
void handNamelessWorkTo(DataFolder& heir, Disk& disk);
/// Takes back all of it and deals new games, since that folder cannot be deleted as others can.
void eraseFirstPlayersWork(Disk& disk);

} // namespace lastpick

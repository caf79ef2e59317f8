#pragma once

#include <QFont>

namespace lastpick {

/// The application's font in the typeface that comes with the program, so that text takes the same
/// room on every system. The system's fonts supply the scripts that it lacks.
[[nodiscard]] QFont typeface();

} // namespace lastpick

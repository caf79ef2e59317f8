#pragma once

#include <QString>

namespace lastpick {

/// Something said in large letters, and the smaller line below it.
struct Message {
    QString headline; ///< The one thing to take in, in about twelve words.
    QString line;     ///< The reason, or whatever else is worth knowing.
};

} // namespace lastpick

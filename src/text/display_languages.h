#pragma once

#include <QStringList>

namespace lastpick {

/// The tags of the languages in which the person wants programs to speak, the favourite first.
/// QLocale's own list may begin with the language of their dates and numbers instead.
[[nodiscard]] QStringList displayLanguages();

} // namespace lastpick

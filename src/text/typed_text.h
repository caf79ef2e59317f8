#pragma once

#include <QStringList>

namespace lastpick {

/// The longest code or move that is read, in characters.
constexpr qsizetype typedTextLimit = 1000;

/// Undoes what keyboards and word processors do to text: case, accents, full-width and invisible
/// characters, and the many kinds of dash, space, quote and bracket.
[[nodiscard]] QString plainForm(const QString& typed);

/// The plain form of a short answer, in which quotes and brackets mean nothing.
[[nodiscard]] QString bareForm(const QString& typed);

/// A word as it is, and as it arrives from Windows-1252: with U+FFFD for each accented letter.
[[nodiscard]] QStringList spellingsOf(const QString& word);

/// Whether a line shows nothing. One past the limit is never blank, since its end may be unread.
[[nodiscard]] bool isBlankLine(const QString& line);

/// The value of a run of digits. One too big for any position stays too big, and never wraps
/// around.
[[nodiscard]] int numberFrom(const QString& digits);

/// Text with a "?" for each character that could steer a terminal, or break or reverse a line.
[[nodiscard]] QString printable(QString text);

/// Input as a message may repeat it: short, on one line, and printable.
[[nodiscard]] QString excerpt(const QString& input);

} // namespace lastpick

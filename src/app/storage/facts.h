#pragma once

#include <QMap>
#include <QString>

namespace lastpick {

/// One thing that is so: a finished game, a passed lesson, a mark in the Lab, a name.
struct Fact {
    /// A stamp that no clock reaches, for what nothing may ever replace.
    static constexpr qint64 forGood = qint64{1} << 62;

    qint64 stamp = 0; ///< When it became so, in milliseconds since 1970.
    QString value;    ///< Empty if it was taken back. The key stays, so that no copy revives it.

    /// The fact that text() gave.
    [[nodiscard]] static Fact fromText(const QString& text);
    /// How files hold it: "STAMP VALUE", or the stamp alone.
    [[nodiscard]] QString text() const;
    /// Whether this takes the place of another fact under the same key.
    [[nodiscard]] bool beats(const Fact& other) const;

    bool operator==(const Fact&) const = default;
};

/// Facts by "section/name". Keys are made of lower-case letters, digits, dashes and slashes.
using Facts = QMap<QString, Fact>;

/// A fact of some section, with the rest of its key.
struct NamedFact {
    QString name;
    QString value;
    qint64 stamp = 0;
};

/// Adds other facts. The result is the same in any order, and however often they are added.
void merge(Facts& facts, const Facts& others);
/// Whether merging the others would change nothing.
[[nodiscard]] bool holdsAll(const Facts& facts, const Facts& others);
/// The facts in force whose keys begin in that way, oldest first.
[[nodiscard]] QList<NamedFact> factsUnder(const Facts& facts, const QString& prefix);

/// A name for a key or a file that nobody else will ever choose.
[[nodiscard]] QString uniqueName();
/// A name for a key that everybody chooses for that text.
[[nodiscard]] QString nameFrom(const QString& text);

} // namespace lastpick

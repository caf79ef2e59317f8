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

    bool operator==(const Fact&) const = default;
};

/// A fact of some section, with the rest of its key.
struct NamedFact : Fact {
    QString name;
};

/// Facts by "section/name". Keys are made of lower-case letters, digits, dashes and slashes.
using Facts = QMap<QString, Fact>;
/// Texts by such keys, as in an INI file.
using Values = QMap<QString, QString>;

/// Adds other facts. The result is the same in any order, and however often they are added.
void merge(Facts& facts, const Facts& others);
/// Whether merging the others would change nothing.
[[nodiscard]] bool holdsAll(const Facts& facts, const Facts& others);
/// The facts in force whose keys begin in that way, oldest first.
[[nodiscard]] QList<NamedFact> factsUnder(const Facts& facts, const QString& prefix);
/// Each fact as files hold it: "STAMP VALUE", or the stamp alone.
[[nodiscard]] Values textsOf(const Facts& facts);
/// The facts that textsOf() gave.
[[nodiscard]] Facts factsFrom(const Values& texts);

/// A name for a key or a file that nobody else will ever choose.
[[nodiscard]] QString uniqueName();
/// A name that everybody chooses for that text: the first digits of its SHA-256.
[[nodiscard]] QString nameFrom(const QString& text, int digits = 16);

} // namespace lastpick

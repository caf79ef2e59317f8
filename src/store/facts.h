#pragma once

#include "store/fact_keys.h"

#include <QMap>

namespace lastpick {

/// One stored value, such as a finished game, a passed lesson, a mark in the Lab or a name.
struct Fact {
    /// The stamp of a fact that nothing may ever replace.
    static constexpr qint64 maxStamp = qint64{1} << 62;

    qint64 stamp = 0; ///< The higher one wins a merge. See stamped().
    QString value;    ///< Empty if removed. The key stays, so that no old file brings it back.

    bool operator==(const Fact&) const = default;
};

/// A fact from a group, with the rest of its key.
struct NamedFact : Fact {
    QString name;
};

/// Facts by the paths of their keys.
using Facts = QMap<QString, Fact>;
/// Texts by "section/name", as in an INI file.
using Values = QMap<QString, QString>;
/// New values for some keys. An empty value removes a fact.
using Edits = QList<std::pair<Key, QString>>;

/// Adds other facts: for each key the later stamp wins, and then the greater value. So the result
/// is the same in any order, and however often they are added.
void merge(Facts& facts, const Facts& others);
/// Adds another work log's facts as merge() does, except that a permanent value stays as it is.
void mergeWork(Facts& facts, const Facts& others);
/// Whether merging the others would change nothing.
[[nodiscard]] bool holdsAll(const Facts& facts, const Facts& others);
/// Makes facts of edits. Their stamp is the time, in milliseconds since 1970, or one more than the
/// greatest known stamp if that is greater. So a slow clock cannot put them in the past.
[[nodiscard]] Facts stamped(const Edits& edits, const Facts& known, qint64 time);

/// The value of a fact, or an empty one.
[[nodiscard]] QString valueOf(const Facts& facts, const Key& key);
/// The facts of a group that have not been removed, oldest first.
[[nodiscard]] QList<NamedFact> factsUnder(const Facts& facts, const Key& group);
/// The section of a work log that a key's path belongs to. An unknown one is shared with nobody.
[[nodiscard]] Section sectionOf(const QString& path);

/// Each fact as files hold it: "STAMP VALUE", or the stamp alone.
[[nodiscard]] Values textsOf(const Facts& facts);
/// The facts that textsOf() gave.
[[nodiscard]] Facts factsFrom(const Values& texts);
/// A SHA-256 of values rather than of bytes, so that saving a file in an editor keeps it true.
[[nodiscard]] QString checksumOf(const Values& values);

/// An id of 32 hexadecimal digits that nobody else will ever choose.
[[nodiscard]] QString randomId();
/// The id that everybody computes for a text: the first digits of its SHA-256.
[[nodiscard]] QString hashId(const QString& text, int digits = 16);
/// Whether text is an id of 16 or 32 hexadecimal digits, and so is safe in a key or a path.
[[nodiscard]] bool isId(QStringView text);
/// The id in a file's name, even in one such as "Copy of ID" or "ID (1)". Empty if there is none.
[[nodiscard]] QString idIn(const QString& fileName);

} // namespace lastpick

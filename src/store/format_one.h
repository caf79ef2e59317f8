#pragma once

// The one place that knows how format 1 stored scores, friends, progress, the Lab and the players.

#include "nim/scores.h"
#include "store/records.h"

namespace lastpick {

/// Counts games that are known only by their number, since format 1 listed the last 200, unless
/// the facts know them one by one.
void addEarlierGames(Scores& scores, const NamedFact& earlier, const Facts& facts);

/// The files of format 1 in one folder, read as facts. Reading changes none of them.
class FormatOne {
public:
    /// Reads those of the folder's files that are of format 1. A waiting result that is among the
    /// known facts is left out.
    FormatOne(const QDir& folder, QStringList names, const Facts& known);

    /// Whether a name is that of a file or a folder of format 1, retired, damaged or not.
    [[nodiscard]] static bool isOwnFile(const QString& name);

    /// What the files hold. Their stamps are so low that whatever is done later wins.
    [[nodiscard]] const Facts& facts() const { return m_facts; }
    /// What could not be read.
    [[nodiscard]] const Troubles& troubles() const { return m_troubles; }

    /// Moves the files that were read into a folder of their own, if the stored facts hold them.
    void retire(const Facts& stored) const;
    /// Deletes every file of format 1, retired, damaged or not. Says if none is left.
    [[nodiscard]] bool destroy() const;

private:
    /// The values of NAME.ini, or of its last good copy if it is damaged or missing.
    Values take(const QString& baseName);
    /// Adds the results that waited in files of their own or, before that, in the saved games.
    void addWaiting(const Facts& known);

    QDir m_folder;
    QStringList m_names;
    QStringList m_readNames;
    Facts m_facts;
    Troubles m_troubles;
};

} // namespace lastpick

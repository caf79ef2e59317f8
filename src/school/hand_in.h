#pragma once

#include "store/player_work.h"

#include <QJsonObject>

namespace lastpick {

/// What part the sender of a hand-in has in a work log.
enum class Share { Alone, FirstOfPair, SecondOfPair };

/// One work log in a hand-in.
struct HandInLog {
    QString id;
    Share share = Share::Alone;
    Facts facts;

    bool operator==(const HandInLog&) const = default;
};

/// All of one player's work under their name, and its form in a .lastpick file. It holds nothing
/// that takes work away: no removal and no reset.
class HandIn {
    Q_DECLARE_TR_FUNCTIONS(HandIn)

public:
    static constexpr QLatin1String fileKind{"hand-in"};
    static constexpr int formatVersion = 2;
    /// In bytes. That is room for about 100,000 games.
    static constexpr qint64 sizeLimit = 10'000'000;
    static constexpr int logLimit = 1000;

    QString name;      ///< Empty for Player 1.
    QString className; ///< The player's class, or else that of the work that they last opened.
    QDateTime written;
    QList<HandInLog> logs; ///< The first is the one that the sender writes to.

    /// A player's work, as far as it has been read.
    [[nodiscard]] static HandIn of(const PlayerWork& work, Roster& roster);
    /// Reads what toJson() wrote, or version 2.0 before it, unless it has been changed since.
    [[nodiscard]] static Expected<HandIn> fromJson(const QJsonObject& json);

    /// The facts of all its logs together.
    [[nodiscard]] Facts facts() const;
    /// Whether it has every game and pass of an earlier hand-in, so that it can replace that.
    [[nodiscard]] bool holdsWorkOf(const HandIn& earlier) const;
    /// The content of its file.
    [[nodiscard]] QJsonObject toJson() const;
    /// Writes its file, or says why it could not.
    [[nodiscard]] std::optional<Failure> save(const QString& path) const;

    bool operator==(const HandIn&) const = default;
};

} // namespace lastpick

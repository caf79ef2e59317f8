#pragma once

#include "store/facts.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace lastpick {

/// All of one player's work under their name, and its form in a .lastpick file.
class HandIn {
    Q_DECLARE_TR_FUNCTIONS(HandIn)

public:
    static constexpr QLatin1String fileKind{"hand-in"};
    /// In bytes. That is room for about 100,000 games.
    static constexpr qint64 sizeLimit = 10'000'000;

    QString name;     ///< Empty for a first player who was never named.
    QString playerId; ///< Who they are in the data folder that it comes from.
    QString origin;   ///< Stands for that folder, and so tells namesakes apart.
    Facts facts;

    /// Those of a folder's facts that are a player's work, and that any record can hold.
    [[nodiscard]] static Facts workAmong(Facts facts);
    /// Reads what toJson() wrote, if it is still the same.
    [[nodiscard]] static Expected<HandIn> fromJson(const QJsonObject& json);

    /// The content of its file.
    [[nodiscard]] QJsonObject toJson() const;
    /// Writes that file, or says why it could not.
    [[nodiscard]] std::optional<Failure> save(const QString& path) const;

    bool operator==(const HandIn&) const = default;

private:
    /// Shows damage. It is no signature: anybody can compute it.
    [[nodiscard]] QString checksum() const;
};

} // namespace lastpick

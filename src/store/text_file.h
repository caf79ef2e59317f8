#pragma once

#include "text/failure.h"

#include <QByteArray>
#include <QCoreApplication>

#include <optional>

namespace lastpick {

/// Reads and writes small files whole.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// The biggest of a person's files that is read, in bytes.
    static constexpr qint64 sizeLimit = 1'000'000;

    /// A file's bytes. One past the limit is refused without reading it all.
    [[nodiscard]] static Expected<QByteArray> read(const QString& path, qint64 limit = sizeLimit);
    /// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
    [[nodiscard]] static std::optional<Failure> write(const QString& path, const QByteArray& bytes);
    /// The text of UTF-8, or of what a byte-order mark names, with plain line ends.
    [[nodiscard]] static QString decode(const QByteArray& bytes);
    /// The refusal of input past a limit.
    [[nodiscard]] static Failure tooBig(qint64 limit = sizeLimit);
};

} // namespace lastpick

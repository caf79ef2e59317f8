#pragma once

#include "play/session.h"
#include "print/ui/certificate.h"

namespace lastpick {

/// The questions on the way to certificates: the paper, and then the file.
class CertificateOffer {
    Q_DECLARE_TR_FUNCTIONS(CertificateOffer)

public:
    /// For one Challenge of whoever is playing.
    static void make(QWidget& parent, Session& session, GameKind kind);
    /// Asks for the paper and the file, and writes at least one award.
    static void ask(QWidget& parent, Settings& settings, const QList<Award>& awards);

private:
    /// Writes the file, and says how that went.
    static void save(QWidget& parent, const QList<Award>& awards, Paper paper, const QString& path);
    /// The name to suggest for the file. It begins with the pupil's, if there is just one pupil.
    static QString fileNameFor(const QList<Award>& awards);
};

} // namespace lastpick

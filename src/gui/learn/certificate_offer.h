#pragma once

#include "app/session/session.h"

namespace lastpick {

class TableView;

/// The questions on the way to a certificate.
class CertificateOffer {
    Q_DECLARE_TR_FUNCTIONS(CertificateOffer)

public:
    /// Asks for the paper and then for a file, and says on the table how the writing went.
    static void make(TableView& table, Session& session, GameKind kind);
};

} // namespace lastpick

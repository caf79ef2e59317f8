#include "gui/learn/certificate_offer.h"

#include "app/wording/rules_text.h"
#include "gui/print/certificate.h"
#include "gui/table/table_view.h"
#include "gui/theme/prompts.h"

#include <QFileInfo>

namespace lastpick {

void CertificateOffer::make(TableView& table, Session& session, GameKind kind)
{
    askForPaper(table, session.settings(), [&, kind](Paper paper) {
        const FileKind pdf{tr("Save the certificate"), tr("PDF files"), QStringLiteral("pdf")};
        //: A file's name. %1 is a game.
        const QString name = tr("%1 certificate").arg(RulesText::gameName(kind));
        askForFileToSave(
            table, session.settings(), pdf, name, [&, kind, paper](const QString& path) {
                const auto failure = saveCertificate(session.who().name, kind, paper, path);
                table.say(failure
                              ? failure->message()
                              : tr("Saved as %1, ready to print.").arg(QFileInfo(path).fileName()));
            });
    });
}

} // namespace lastpick

#include "learn/ui/certificate_offer.h"

#include "learn/lesson.h"
#include "print/ui/pdf.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

#include <algorithm>

namespace lastpick {

void CertificateOffer::make(QWidget& parent, Session& session, GameKind kind)
{
    ask(parent, session.settings(), {{session.who().name, kind}});
}

void CertificateOffer::ask(QWidget& parent, Settings& settings, const QList<Award>& awards)
{
    askForPaper(parent, settings, [&parent, &settings, awards](Paper paper) {
        const FileKind pdf{tr("Save the certificate"), tr("PDF files"), QStringLiteral("pdf")};
        askForFileToSave(
            parent, settings, pdf, fileNameFor(awards),
            [&parent, awards, paper](const QString& path) { save(parent, awards, paper, path); });
    });
}

void CertificateOffer::save(QWidget& parent, const QList<Award>& awards, Paper paper,
                            const QString& path)
{
    if (const std::optional<Failure> failure = saveCertificates(awards, paper, path)) {
        PdfNotice::showFailure(parent, failure->message());
        return;
    }
    QStringList unprinted;
    for (const Award& award : awards) {
        if (!canPrint(award.name) && !unprinted.contains(award.name))
            unprinted << award.name;
    }
    QStringList remarks;
    if (const auto count = static_cast<int>(awards.size()); count > 1)
        remarks << tr("It holds %n certificate(s), one for each Challenge won.", nullptr, count);
    if (!unprinted.isEmpty()) {
        //: %1 is one name, or a list of them.
        remarks
            << tr("No font on this computer has the letters of %1. A line is left to write the name on.")
                   .arg(RulesText::list(unprinted));
    }
    PdfNotice::showSaved(parent, {path}, remarks);
}

QString CertificateOffer::fileNameFor(const QList<Award>& awards)
{
    const Award& first = awards.first();
    //: A file's name. %1 is a game.
    const QString single = tr("%1 certificate").arg(RulesText::gameName(first.kind));
    const QString contents = awards.size() > 1 ? tr("certificates", "a file's name") : single;
    const bool isOnePupil = std::ranges::count(awards, first.name, &Award::name) == awards.size();
    return isOnePupil && !first.name.isEmpty() ? PlayerName::forFile(first.name) + " - " + contents
                                               : contents;
}

} // namespace lastpick

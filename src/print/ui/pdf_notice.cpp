#include "print/ui/pdf_notice.h"

#include "widgets/prompts.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace lastpick {

void PdfNotice::showSaved(QWidget& parent, const QStringList& paths, const QStringList& remarks)
{
    const QString news =
        tr("Saved as %1, ready to print.").arg(QFileInfo(paths.first()).fileName());
    QMessageBox* box = makeBox(parent, (QStringList{news} + remarks).join("\n\n"));
    QPushButton* open =
        box->addButton(paths.size() > 1 ? tr("Open both") : tr("Open it"), QMessageBox::AcceptRole);
    box->setDefaultButton(open);
    // Queued, so that the box has closed before another can open.
    QObject::connect(
        open, &QPushButton::clicked, &parent, [&parent, paths] { view(parent, paths); },
        Qt::QueuedConnection);
    openDialog(box);
}

void PdfNotice::showFailure(QWidget& parent, const QString& reason)
{
    openDialog(makeBox(parent, reason));
}

QMessageBox* PdfNotice::makeBox(QWidget& parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(), text,
                                QMessageBox::NoButton, parent.window());
    box->setTextFormat(Qt::PlainText);
    box->addButton(tr("Close"), QMessageBox::RejectRole);
    return box;
}

void PdfNotice::view(QWidget& parent, const QStringList& paths)
{
    for (const QString& path : QStringList(paths.rbegin(), paths.rend())) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            showFailure(parent, tr("No program for PDF files could be started. The file is %1.")
                                    .arg(QDir::toNativeSeparators(paths.first())));
            return;
        }
    }
}

} // namespace lastpick

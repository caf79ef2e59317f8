#include "gui/theme/prompts.h"

#include "app/storage/settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace lastpick {
namespace {

/// Opens a file dialog. Deleting one writes its history to Qt's own settings, which on Windows and
/// macOS cannot be moved into --data-dir. So there the system's dialog is let go of, not deleted.
void openFileDialog(QFileDialog* dialog)
{
    const bool isDrawnByQt = dialog->findChild<QWidget*>() != nullptr;
    if (isDrawnByQt
        || (QSysInfo::productType() != "windows" && QSysInfo::productType() != "macos")) {
        openDialog(dialog);
        return;
    }
    QObject::connect(
        dialog, &QDialog::finished, dialog, [dialog] { dialog->setParent(nullptr); },
        Qt::QueuedConnection);
    dialog->open();
}

/// A dialog that remembers the chosen folder, and hands the path on once it has closed.
QFileDialog* makeFileDialog(QWidget& parent, Settings& settings, const FileKind& kind,
                            const PathHandler& handler)
{
    auto* dialog = new QFileDialog(parent.window(), kind.dialogTitle, settings.lastFolder());
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(kind.description, kind.suffix));
    const auto handOn = [&settings, handler](const QString& path) {
        settings.setLastFolder(QFileInfo(path).absolutePath());
        handler(path);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, handOn, Qt::QueuedConnection);
    return dialog;
}

/// Saves under a name that the file dialog has not seen, and so has not asked about.
void saveUnderLongerName(QWidget& parent, const QString& path, const PathHandler& save)
{
    if (!QFileInfo::exists(path)) {
        save(path);
        return;
    }
    const QString question = QCoreApplication::translate("Prompts", "%1 already exists.");
    askToConfirm(parent,
                 {question.arg(QFileInfo(path).fileName()),
                  {},
                  QCoreApplication::translate("Prompts", "Replace it")},
                 [save, path] { save(path); });
}

} // namespace

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askToConfirm(QWidget& parent, const Confirmation& confirmation,
                  const std::function<void()>& goAhead)
{
    // The text format covers only the first of the box's two texts in Qt 6.4.
    const QString text =
        QStringList{confirmation.question, confirmation.detail}.join("\n\n").trimmed();
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(), text,
                                QMessageBox::Cancel, parent.window());
    box->setTextFormat(Qt::PlainText);
    const QPushButton* yes = box->addButton(confirmation.verb, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::finished, &parent, [box, yes, goAhead] {
        if (box->clickedButton() == yes)
            goAhead();
    });
    openDialog(box);
}

void askForFileToOpen(QWidget& parent, Settings& settings, const FileKind& kind,
                      const PathHandler& open)
{
    QFileDialog* dialog = makeFileDialog(parent, settings, kind, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog);
}

void askForFileToSave(QWidget& parent, Settings& settings, const FileKind& kind,
                      const QString& baseName, const PathHandler& save)
{
    const QString ending = u'.' + kind.suffix;
    // The dialog adds its default suffix only to a name without a dot, so not to "game 25.12".
    QFileDialog* dialog =
        makeFileDialog(parent, settings, kind, [&parent, ending, save](const QString& path) {
            if (path.endsWith(ending, Qt::CaseInsensitive))
                save(path);
            else
                saveUnderLongerName(parent, path + ending, save);
        });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile(baseName + ending);
    openFileDialog(dialog);
}

} // namespace lastpick

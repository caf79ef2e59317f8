#include "widgets/prompts.h"

#include "store/settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>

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
    auto* dialog = new QFileDialog(parent.window(), kind.dialogTitle, folderToOffer(settings));
    dialog->setNameFilter(
        QStringLiteral("%1 (*.%2)").arg(kind.description, kind.suffix.split(u' ').join(" *.")));
    const auto handOn = [&settings, handler](const QString& path) {
        settings.set(choices::lastFolder, QFileInfo(path).absolutePath());
        handler(path);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, handOn, Qt::QueuedConnection);
    return dialog;
}

} // namespace

QString folderToOffer(const Settings& settings)
{
    const QString last = settings.get(choices::lastFolder);
    return QFileInfo(last).isDir()
               ? last
               : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
}

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askToChoose(QWidget& parent, const QStringList& paragraphs,
                 const QList<QuestionButton>& buttons, QMessageBox::StandardButton safeAnswer)
{
    // The text format covers only the first of the box's two texts in Qt 6.4.
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(),
                                paragraphs.join("\n\n").trimmed(), safeAnswer, parent.window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(safeAnswer);
    for (const QuestionButton& answer : buttons) {
        QPushButton* button = box->addButton(answer.verb, QMessageBox::AcceptRole);
        if (answer.isDefault)
            box->setDefaultButton(button);
        QObject::connect(box, &QMessageBox::finished, &parent, [box, button, answer] {
            if (box->clickedButton() == button)
                answer.goAhead();
        });
    }
    openDialog(box);
}

void askForFolder(QWidget& parent, Settings& settings, const QString& title, const PathHandler& use)
{
    auto* dialog = new QFileDialog(parent.window(), title, folderToOffer(settings));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, use, Qt::QueuedConnection);
    openFileDialog(dialog);
}

void askForFileToOpen(QWidget& parent, Settings& settings, const FileKind& kind,
                      const PathHandler& open)
{
    QFileDialog* dialog = makeFileDialog(parent, settings, kind, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog);
}

void askForFiles(QWidget& parent, Settings& settings, const FileKind& kind,
                 const std::function<void(const QStringList&)>& use)
{
    QFileDialog* dialog = makeFileDialog(parent, settings, kind, [](const QString&) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, use, Qt::QueuedConnection);
    openFileDialog(dialog);
}

void saveWithoutDialog(QWidget& parent, const QString& path, const PathHandler& save)
{
    if (!QFileInfo::exists(path)) {
        save(path);
        return;
    }
    const QString question = QCoreApplication::translate("Prompts", "%1 already exists.");
    askToChoose(
        parent, {question.arg(QFileInfo(path).fileName())},
        {{QCoreApplication::translate("Prompts", "Replace it"), [save, path] { save(path); }}});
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
                saveWithoutDialog(parent, path + ending, save);
        });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile(baseName + ending);
    openFileDialog(dialog);
}

} // namespace lastpick

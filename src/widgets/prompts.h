#pragma once

// Dialogs that ask one thing. None runs an event loop of its own: each calls back when answered.

#include <QMessageBox>

#include <functional>

namespace lastpick {

class Settings;

/// One button of a question, and what it does.
struct QuestionButton {
    QString verb;
    std::function<void()> goAhead;
    bool isDefault = false; ///< Whether Enter presses it, and not the button that does nothing.
};

/// The kind of file that a file dialog is for.
struct FileKind {
    QString dialogTitle;
    QString description;
    QString suffix; ///< For opening, it may be several with spaces between them.
};

using PathHandler = std::function<void(const QString&)>;

/// Where files are opened and saved: the folder last used if it still exists, or else Documents.
[[nodiscard]] QString folderToOffer(const Settings& settings);

/// Opens a dialog over its parent, and deletes it when it closes.
void openDialog(QDialog* dialog);
/// Shows plain text with some answers, and a safe one that does nothing. Unlike a notice, it shows
/// over dialogs too.
void askToChoose(QWidget& parent, const QStringList& paragraphs,
                 const QList<QuestionButton>& buttons,
                 QMessageBox::StandardButton safeAnswer = QMessageBox::Cancel);
/// Asks for an existing folder.
void askForFolder(QWidget& parent, Settings& settings, const QString& title,
                  const PathHandler& use);
/// Asks for an existing file. Like saving, it begins in the folder last used, or else in Documents.
void askForFileToOpen(QWidget& parent, Settings& settings, const FileKind& kind,
                      const PathHandler& open);
/// Asks for any number of existing files.
void askForFiles(QWidget& parent, Settings& settings, const FileKind& kind,
                 const std::function<void(const QStringList&)>& use);
/// Saves under a name that no file dialog has seen, and asks first if that would replace a file.
void saveWithoutDialog(QWidget& parent, const QString& path, const PathHandler& save);
/// Asks where to save, and suggests a name. The path always ends in the kind's suffix, and a file
/// is never replaced unasked.
void askForFileToSave(QWidget& parent, Settings& settings, const FileKind& kind,
                      const QString& baseName, const PathHandler& save);

} // namespace lastpick

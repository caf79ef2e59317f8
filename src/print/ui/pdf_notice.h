#pragma once

#include <QCoreApplication>
#include <QStringList>

class QMessageBox;
class QWidget;

namespace lastpick {

/// Says what came of saving a PDF. It is a box, since it has to show over dialogs too.
class PdfNotice {
    Q_DECLARE_TR_FUNCTIONS(PdfNotice)

public:
    /// Names the first of one or two files, adds the remarks, and offers to open the files.
    static void showSaved(QWidget& parent, const QStringList& paths, const QStringList& remarks);
    /// Says why there is nothing to open.
    static void showFailure(QWidget& parent, const QString& reason);

private:
    /// A box of plain text with a Close button.
    static QMessageBox* makeBox(QWidget& parent, const QString& text);
    /// Hands the files to the system's viewer, the first one last so that it lies on top.
    static void view(QWidget& parent, const QStringList& paths);
};

} // namespace lastpick

#pragma once

#include "print/ui/pdf.h"
#include "print/worksheet.h"
#include "text/failure.h"

#include <QDialog>
#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class WorksheetDialog;
}

/// Shows the first page of something printable, drawn by the code that prints it.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    /// A blank page.
    explicit PagePreview(QWidget* parent = nullptr);

    /// Shows these pages on that paper. Empty ones leave it blank.
    void present(Printable pages, const QPageLayout& layout);
    /// Large enough to read the headings.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the page as large as fits.
    void paintEvent(QPaintEvent* event) override;

private:
    Printable m_pages;
    QPageLayout m_layout = paperLayout(Paper::Usual);
};

/// Asks what a worksheet should hold, shows it, and saves it as a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens with an order filled in. The settings must outlive it.
    WorksheetDialog(const WorksheetOrder& order, Dice& dice, Settings& settings, QWidget* parent);
    /// Defined where the form is a complete type.
    ~WorksheetDialog() override;

private:
    /// Puts an order into the fields.
    void fillIn(const WorksheetOrder& order);
    /// What the fields ask for, or why that cannot be printed.
    [[nodiscard]] Expected<WorksheetOrder> order() const;
    /// The chosen paper.
    [[nodiscard]] Paper paper() const;
    /// Enables only the fields that matter to the chosen sheet.
    void enableFields();
    /// Deals a new sheet as the fields describe it.
    void deal();
    /// Shows the sheet or its key.
    void preview();
    /// Asks for a file, and writes the sheet that is on show.
    void save();
    /// Writes a sheet and its key, and says how that went.
    void write(const Worksheet& sheet, const QString& path, const QString& keyPath);
    /// Shows and speaks a remark.
    void tell(const QString& remark);

    std::unique_ptr<Ui::WorksheetDialog> m_ui;
    Dice m_dice;
    Settings& m_settings;
    std::optional<Worksheet> m_sheet; ///< Empty while the fields ask for the impossible.
};

} // namespace lastpick

#pragma once

#include "print/ui/pdf.h"
#include "print/worksheet.h"
#include "ui_worksheet_dialog.h"

#include <QDialog>

namespace lastpick {

/// Asks what a worksheet should hold, shows it, and saves it as a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens with the usual options. The settings must outlive the dialog.
    WorksheetDialog(Dice& dice, Settings& settings, QWidget* parent);

private:
    /// Fills the menus, and gives each field its first value.
    void setUpFields();
    /// The chosen game, unless the sheet is a mixed one.
    [[nodiscard]] std::optional<GameKind> game() const;
    /// What the fields ask for, or why that cannot be printed.
    [[nodiscard]] Expected<WorksheetOptions> options() const;
    /// Enables only the fields that matter to the chosen sheet.
    void enableFields();
    /// Makes a new sheet as the fields describe it, or says why there is none.
    void generate();
    /// Shows the sheet or its key.
    void preview();

    Ui::WorksheetDialog m_ui{};
    Dice m_dice;
    Settings& m_settings;
    Printout m_printout; ///< It has no pages while the fields ask for the impossible.
};

} // namespace lastpick

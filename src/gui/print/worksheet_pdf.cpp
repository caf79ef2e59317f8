#include "gui/print/worksheet_pdf.h"

#include "gui/print/chart_pages.h"
#include "gui/print/puzzle_pages.h"

namespace lastpick {

std::unique_ptr<SheetPages> pagesOf(const Worksheet& sheet, PageWriter& writer)
{
    if (sheet.order.type == SheetType::Chart)
        return std::make_unique<ChartPages>(sheet, writer);
    return std::make_unique<PuzzlePages>(sheet, writer);
}

std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper, const QString& path)
{
    const auto draw = [&](PageWriter& writer) {
        const std::unique_ptr<SheetPages> pages = pagesOf(sheet, writer);
        pages->drawQuestions();
        pages->drawKey();
    };
    return savePdf(draw, paperLayout(paper), QStringLiteral("Last Pick %1").arg(sheet.number),
                   path);
}

} // namespace lastpick

#include "print/ui/worksheet_pdf.h"

#include "print/ui/chart_pages.h"
#include "print/ui/puzzle_pages.h"

namespace lastpick {

std::unique_ptr<SheetPages> pagesOf(const Worksheet& sheet, PageWriter& writer)
{
    if (sheet.order.type == SheetType::Chart)
        return std::make_unique<ChartPages>(sheet, writer);
    return std::make_unique<PuzzlePages>(sheet, writer);
}

QString keyPathFor(const QString& path, const QString& word)
{
    const QString ending = QStringLiteral(".pdf");
    const bool hasEnding = path.endsWith(ending, Qt::CaseInsensitive);
    return path.chopped(hasEnding ? ending.size() : 0) + u'-' + word + ending;
}

std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper, const QString& path,
                                     const QString& keyPath)
{
    const Printable questions = [&](PageWriter& writer) {
        pagesOf(sheet, writer)->drawQuestions();
    };
    const Printable key = [&](PageWriter& writer) { pagesOf(sheet, writer)->drawKey(); };
    const QString title = QStringLiteral("Last Pick %1").arg(sheet.number);
    for (const auto& [pages, file] : {std::pair(questions, path), std::pair(key, keyPath)}) {
        if (const std::optional<Failure> failure = savePdf(pages, paperLayout(paper), title, file))
            return failure->about(file);
    }
    return std::nullopt;
}

} // namespace lastpick

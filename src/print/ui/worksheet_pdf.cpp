#include "print/ui/worksheet_pdf.h"

#include "print/ui/puzzle_pages.h"

namespace lastpick {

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
        PuzzlePages(sheet, writer).drawQuestions();
    };
    const Printable key = [&](PageWriter& writer) { PuzzlePages(sheet, writer).drawKey(); };
    const QString title = QStringLiteral("Last Pick %1").arg(sheet.number);
    for (const auto& [pages, file] : {std::pair(questions, path), std::pair(key, keyPath)}) {
        if (const std::optional<Failure> failure = savePdf(pages, paperLayout(paper), title, file))
            return failure->about(file);
    }
    return std::nullopt;
}

} // namespace lastpick

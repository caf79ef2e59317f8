#include "print/ui/pdf.h"

#include "store/text_file.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QPdfWriter>
#include <QStringEncoder>
#include <QTextLayout>
#include <QUrl>

#include <algorithm>

namespace lastpick {
namespace {

/// The application's typeface on paper.
QFont paperFont(const TextStyle& style)
{
    QFont font = typeface();
    font.setPixelSize(points(style.size));
    font.setWeight(style.weight);
    font.setStyleStrategy(style.shaping);
    return font;
}

/// Writes the pages to a PDF file, or says why it could not.
std::optional<Failure> savePdf(const PageDrawing& pages, const QPageLayout& layout,
                               const QString& title, const QString& path)
{
    // QPdfWriter does not report a full disk, so the file is made in memory and written whole.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator(QStringLiteral("Last Pick"));
    pdf.setPageLayout({layout.pageSize(), layout.orientation(), QMarginsF()});
    pdf.setResolution(points(72));
    QPainter painter(&pdf);
    PageWriter writer(painter, layout, [&] { pdf.newPage(); });
    pages(writer);
    painter.end();
    const std::optional<Failure> failure = TextFile::write(path, buffer.data());
    return failure ? std::optional(failure->about(path)) : std::nullopt;
}

/// Hands a PDF and any key to the system's viewer, the key first so that it lies underneath.
void openInViewer(QWidget& parent, const QString& path, const QString& keyPath)
{
    for (const QString& file : {keyPath, path}) {
        if (!file.isEmpty() && !QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            const QString reason =
                Printout::tr("No program for PDF files could be started. The file is %1.");
            askToChoose(parent, {reason.arg(QDir::toNativeSeparators(path))}, {},
                        QMessageBox::Close);
            return;
        }
    }
}

/// Saves a printout, and then offers to open its files or says why there are none.
void saveAndReport(QWidget& parent, const Printout& printout, Paper paper, const QString& path,
                   const QString& keyPath)
{
    if (const std::optional<Failure> failure = savePrintout(printout, paper, path, keyPath)) {
        askToChoose(parent, {failure->message()}, {}, QMessageBox::Close);
        return;
    }
    QStringList news{Printout::tr("Saved as %1, ready to print.").arg(QFileInfo(path).fileName())};
    if (printout.key)
        news << Printout::tr("The answers are in a file of their own, %1.")
                    .arg(QFileInfo(keyPath).fileName());
    const QuestionButton open{printout.key ? Printout::tr("Open both") : Printout::tr("Open it"),
                              [&parent, path, keyPath] { openInViewer(parent, path, keyPath); },
                              true};
    askToChoose(parent, news + printout.remarks, {open}, QMessageBox::Close);
}

} // namespace

bool canPrint(const QString& text)
{
    QTextLayout layout(text, paperFont({.shaping = QFont::PreferDefault}));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    // A missing letter is glyph 0. For a whole missing script Qt has a font of boxes, with no
    // tables.
    return std::ranges::none_of(layout.glyphRuns(), [](const QGlyphRun& run) {
        return run.glyphIndexes().contains(0U) || run.rawFont().fontTable("cmap").isEmpty();
    });
}

PageWriter::PageWriter(QPainter& painter, const QPageLayout& layout, std::function<void()> turnPage)
    : m_painter(painter), m_room(layout.paintRectPixels(points(72))),
      m_turnPage(std::move(turnPage))
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::black);
}

QRect PageWriter::beginPage()
{
    if (++m_pageCount > 1)
        m_turnPage();
    return m_room;
}

void PageWriter::write(const QString& text, const TextStyle& style, QRect& room) const
{
    QRect used;
    m_painter.setFont(paperFont(style));
    m_painter.drawText(room, style.alignment.toInt() | Qt::TextWordWrap | Qt::TextDontClip, text,
                       &used);
    room.setTop(used.bottom() + points(3));
}

QSize PageWriter::sizeOf(const QString& text, const TextStyle& style, int width) const
{
    m_painter.setFont(paperFont(style));
    return m_painter.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, text).size();
}

void PageWriter::drawLine(QRect& room) const
{
    m_painter.fillRect(room.left(), room.top(), room.width(), points(0.4), Qt::black);
    room.adjust(0, points(4), 0, 0);
}

std::optional<Failure> savePrintout(const Printout& printout, Paper paper, const QString& path,
                                    const QString& keyPath)
{
    const QPageLayout layout = paperLayout(paper, printout.orientation);
    const std::optional<Failure> failure = savePdf(printout.pages, layout, printout.title, path);
    return failure || !printout.key ? failure
                                    : savePdf(printout.key, layout, printout.title, keyPath);
}

void askToSave(QWidget& parent, Settings& settings, const Printout& printout)
{
    const auto saveAs = [&parent, printout,
                         paper = settings.get(choices::paper)](const QString& path) {
        const PathHandler save =
            std::bind_front(saveAndReport, std::ref(parent), printout, paper, path);
        if (printout.key)
            //: Ends the name of an answer key, as in "worksheet-1234-key.pdf".
            saveWithoutDialog(parent, keyPathFor(path, Printout::tr("key")), save);
        else
            save({});
    };
    askForFileToSave(parent, settings, {printout.dialogTitle, Printout::tr("PDF files"), "pdf"},
                     printout.fileName, saveAs);
}

void askToPrint(QWidget& parent, Settings& settings, const Printout& printout)
{
    QList<QuestionButton> papers;
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        const auto choose = [&parent, &settings, printout, paper] {
            settings.set(choices::paper, paper);
            askToSave(parent, settings, printout);
        };
        papers.append({paper == Paper::A4 ? "A4" : "US Letter", choose,
                       paper == actualPaper(settings.get(choices::paper))});
    }
    askToChoose(parent, {Printout::tr("Which paper will you print on?")}, papers);
}

QString keyPathFor(const QString& path, const QString& word)
{
    const QString suffix = QStringLiteral(".pdf");
    const bool hasSuffix = path.endsWith(suffix, Qt::CaseInsensitive);
    return path.chopped(hasSuffix ? suffix.size() : 0) + u'-' + word + suffix;
}

bool isOurPdf(const QString& path)
{
    // QPdfWriter begins with the document's properties, in UTF-16.
    const QByteArray creator = QStringEncoder(QStringEncoder::Utf16BE).encode(u"Last Pick");
    const Expected<QByteArray> bytes = TextFile::read(path, 10 * TextFile::sizeLimit);
    return bytes && bytes->contains("/Creator (\xfe\xff" + creator + ')');
}

Paper actualPaper(Paper paper, QLocale::Territory country)
{
    if (paper != Paper::Usual)
        return paper;
    // As Unicode's locale data (CLDR) has them.
    constexpr std::array letterCountries{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(letterCountries, country) > 0 ? Paper::Letter : Paper::A4;
}

QPageLayout paperLayout(Paper paper, QPageLayout::Orientation orientation)
{
    const QPageSize size(actualPaper(paper) == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    return {size, orientation, {15, 15, 15, 15}, QPageLayout::Millimeter};
}

} // namespace lastpick

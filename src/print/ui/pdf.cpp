#include "print/ui/pdf.h"

#include "store/text_file.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPdfWriter>
#include <QPushButton>
#include <QStringEncoder>
#include <QTextLayout>
#include <QUrl>

#include <algorithm>

namespace lastpick {
namespace {

/// The application's typeface on paper.
QFont paperFont(const Lettering& lettering)
{
    QFont font = typeface();
    font.setPixelSize(points(lettering.size));
    font.setWeight(lettering.weight);
    font.setStyleStrategy(lettering.shaping);
    return font;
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

void PageWriter::write(const QString& text, const Lettering& lettering, QRect& room) const
{
    QRect used;
    m_painter.setFont(paperFont(lettering));
    m_painter.drawText(room, lettering.alignment.toInt() | Qt::TextWordWrap | Qt::TextDontClip,
                       text, &used);
    room.setTop(used.bottom() + points(3));
}

QSize PageWriter::sizeOf(const QString& text, const Lettering& lettering, int width) const
{
    m_painter.setFont(paperFont(lettering));
    return m_painter.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, text).size();
}

void PageWriter::rule(QRect& room) const
{
    m_painter.fillRect(room.left(), room.top(), room.width(), points(0.4), Qt::black);
    room.adjust(0, points(4), 0, 0);
}

std::optional<Failure> savePdf(const Printable& pages, const QPageLayout& layout,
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
    return TextFile::write(path, buffer.data());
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

void askForPaper(QWidget& parent, Settings& settings, const std::function<void(Paper)>& goAhead)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(),
                        QCoreApplication::translate("Paper", "Which paper will you print on?"),
                        QMessageBox::Cancel, parent.window());
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        QPushButton* button =
            box->addButton(paper == Paper::A4 ? "A4" : "US Letter", QMessageBox::AcceptRole);
        if (paper == actualPaper(settings.get(choices::paper)))
            box->setDefaultButton(button);
        const auto choose = [&settings, paper, goAhead] {
            settings.set(choices::paper, paper);
            goAhead(paper);
        };
        // Queued, so that the box has closed before the next dialog opens.
        QObject::connect(button, &QPushButton::clicked, &parent, choose, Qt::QueuedConnection);
    }
    openDialog(box);
}

void PdfNotice::showSaved(QWidget& parent, const QStringList& paths, const QStringList& remarks)
{
    const QString news =
        tr("Saved as %1, ready to print.").arg(QFileInfo(paths.first()).fileName());
    QMessageBox* box = makeBox(parent, (QStringList{news} + remarks).join("\n\n"));
    QPushButton* open =
        box->addButton(paths.size() > 1 ? tr("Open both") : tr("Open it"), QMessageBox::AcceptRole);
    box->setDefaultButton(open);
    // Queued, so that the box has closed before another can open.
    QObject::connect(
        open, &QPushButton::clicked, &parent, [&parent, paths] { view(parent, paths); },
        Qt::QueuedConnection);
    openDialog(box);
}

void PdfNotice::showFailure(QWidget& parent, const QString& reason)
{
    openDialog(makeBox(parent, reason));
}

QMessageBox* PdfNotice::makeBox(QWidget& parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent.window()->windowTitle(), text,
                                QMessageBox::NoButton, parent.window());
    box->setTextFormat(Qt::PlainText);
    box->addButton(tr("Close"), QMessageBox::RejectRole);
    return box;
}

void PdfNotice::view(QWidget& parent, const QStringList& paths)
{
    for (const QString& path : QStringList(paths.rbegin(), paths.rend())) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            showFailure(parent, tr("No program for PDF files could be started. The file is %1.")
                                    .arg(QDir::toNativeSeparators(paths.first())));
            return;
        }
    }
}

} // namespace lastpick

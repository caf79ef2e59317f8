#include "print/ui/page_writer.h"

#include "store/text_file.h"
#include "widgets/typeface.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextLayout>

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

} // namespace lastpick

#pragma once

#include "text/failure.h"

#include <QPageLayout>
#include <QPainter>

namespace lastpick {

/// A length on paper, from printer's points to a page's own finer units.
[[nodiscard]] constexpr int points(qreal length)
{
    return static_cast<int>(5 * length);
}

/// How some text is set on paper.
struct Lettering {
    int size = 10; ///< In points.
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// A code copied from the page must not come out with "ti" or "st" as one letter. A name needs
    /// the shaping, which joins the letters of Arabic.
    QFont::StyleStrategy shaping = QFont::PreferNoShaping;
};

/// Whether the fonts of this computer have every letter of a text.
[[nodiscard]] bool canPrint(const QString& text);

/// Draws page after page in black and white, for a PDF and for its preview alike.
class PageWriter {
public:
    /// Draws with a painter whose units are those of points(), and calls back to turn a page.
    PageWriter(QPainter& painter, const QPageLayout& layout, std::function<void()> turnPage);

    /// For whatever is not text or a line.
    [[nodiscard]] QPainter& painter() const { return m_painter; }
    /// Starts the next page, or the first, and returns the room inside its margins.
    QRect beginPage();
    /// Writes wrapped plain text at the top of the room, and moves that top below it.
    void write(const QString& text, const Lettering& lettering, QRect& room) const;
    /// The space that text would fill in a room of that width.
    [[nodiscard]] QSize sizeOf(const QString& text, const Lettering& lettering, int width) const;
    /// Draws a thin line along the top of the room, and moves that top below it.
    void rule(QRect& room) const;

private:
    QPainter& m_painter;
    QRect m_room;
    std::function<void()> m_turnPage;
    int m_pageCount = 0;
};

/// Something that can be printed, as the code that draws its pages.
using Printable = std::function<void(PageWriter&)>;

/// Writes the pages to a PDF file, or says why it could not.
[[nodiscard]] std::optional<Failure> savePdf(const Printable& pages, const QPageLayout& layout,
                                             const QString& title, const QString& path);

} // namespace lastpick

#pragma once

// What every printed thing needs: text on a page, the paper, and the way into a PDF file.

#include "store/settings.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QPageLayout>
#include <QPainter>
#include <QStringList>

class QWidget;

namespace lastpick {

/// A length on paper, from printer's points to a page's own finer units.
[[nodiscard]] constexpr int points(qreal length)
{
    return static_cast<int>(5 * length);
}

/// How some text is set on paper.
struct TextStyle {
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

    /// The painter, for whatever is not text or a line.
    [[nodiscard]] QPainter& painter() const { return m_painter; }
    /// Starts the next page, or the first, and returns the room inside its margins.
    QRect beginPage();
    /// Writes wrapped plain text at the top of the room, and moves that top below it.
    void write(const QString& text, const TextStyle& style, QRect& room) const;
    /// The space that text would fill in a room of that width.
    [[nodiscard]] QSize sizeOf(const QString& text, const TextStyle& style, int width) const;
    /// Draws a thin line along the top of the room, and moves that top below it.
    void drawLine(QRect& room) const;

private:
    QPainter& m_painter;
    QRect m_room;
    std::function<void()> m_turnPage;
    int m_pageCount = 0;
};

/// Draws all the pages of one PDF. It must own what it captures.
using PageDrawing = std::function<void(PageWriter&)>;

/// Anything that can be printed: a worksheet, a chart or some certificates.
struct Printout {
    Q_DECLARE_TR_FUNCTIONS(Printout)

public:
    QString title; ///< In the PDF's properties.
    QString dialogTitle = tr("Save the worksheet");
    QString fileName; ///< The one to suggest, without its suffix.
    PageDrawing pages;
    PageDrawing key; ///< The answers, if any. They get their own file, so the pages can be mailed.
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    QStringList remarks; ///< Shown once the files are saved.
};

/// Writes a printout's pages and any key, or says which file could not be written and why.
[[nodiscard]] std::optional<Failure> savePrintout(const Printout& printout, Paper paper,
                                                  const QString& path, const QString& keyPath = {});
/// Asks for a file, saves a printout there on the paper last chosen, and says how that went.
void askToSave(QWidget& parent, Settings& settings, const Printout& printout);
/// Asks which paper to print on, remembers the answer, and goes on with askToSave().
void askToPrint(QWidget& parent, Settings& settings, const Printout& printout);

/// Where the key of a PDF goes: beside it, with a word added to its name.
[[nodiscard]] QString keyPathFor(const QString& path, const QString& word = QStringLiteral("key"));
/// Whether a file is a PDF that Last Pick wrote, and so may be replaced without a question.
[[nodiscard]] bool isOurPdf(const QString& path);

/// A4 or Letter: the paper itself, or for Paper::Usual the one that schools in that country use.
[[nodiscard]] Paper actualPaper(Paper paper,
                                QLocale::Territory country = QLocale::system().territory());
/// A page of that paper, with margins that every printer can keep.
[[nodiscard]] QPageLayout paperLayout(Paper paper,
                                      QPageLayout::Orientation orientation = QPageLayout::Portrait);

} // namespace lastpick

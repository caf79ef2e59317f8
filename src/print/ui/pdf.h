#pragma once

// What every printed thing needs: the paper, text on a page, the PDF file and the news of it.

#include "store/settings.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QPageLayout>
#include <QPainter>
#include <QStringList>

class QMessageBox;
class QWidget;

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

    /// The painter, for whatever is not text or a line.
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

/// Whether a file is a PDF that savePdf() wrote, and so may be replaced without a question.
[[nodiscard]] bool isOurPdf(const QString& path);

/// A4 or Letter: the paper itself, or for Paper::Usual the one that schools in that country use.
[[nodiscard]] Paper actualPaper(Paper paper,
                                QLocale::Territory country = QLocale::system().territory());
/// A page of that paper, with margins that every printer can keep.
[[nodiscard]] QPageLayout paperLayout(Paper paper,
                                      QPageLayout::Orientation orientation = QPageLayout::Portrait);
/// Asks which paper to print on, suggests the one last chosen, and remembers the answer.
void askForPaper(QWidget& parent, Settings& settings, const std::function<void(Paper)>& goAhead);

/// Says whether a PDF was saved. It uses a message box, since it has to show over dialogs too.
class PdfNotice {
    Q_DECLARE_TR_FUNCTIONS(PdfNotice)

public:
    /// Names the first of one or two files, adds the remarks, and offers to open the files.
    static void showSaved(QWidget& parent, const QStringList& paths, const QStringList& remarks);
    /// Says why there is nothing to open.
    static void showFailure(QWidget& parent, const QString& reason);

private:
    /// A box of plain text with a Close button.
    static QMessageBox* makeBox(QWidget& parent, const QString& text);
    /// Hands the files to the system's viewer, the first one last so that it lies on top.
    static void view(QWidget& parent, const QStringList& paths);
};

} // namespace lastpick

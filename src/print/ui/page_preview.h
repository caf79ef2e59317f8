#pragma once

#include "print/ui/page_writer.h"
#include "print/ui/paper.h"

#include <QWidget>

namespace lastpick {

/// Shows the first page of something printable, drawn by the code that prints it.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    /// A blank page.
    explicit PagePreview(QWidget* parent = nullptr);

    /// Shows these pages on that paper. Empty ones leave it blank.
    void present(Printable pages, const QPageLayout& layout);
    /// Large enough to read the headings.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the page as large as fits.
    void paintEvent(QPaintEvent* event) override;

private:
    Printable m_pages;
    QPageLayout m_layout = paperLayout(Paper::Usual);
};

} // namespace lastpick

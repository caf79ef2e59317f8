#include "print/ui/page_preview.h"

#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {

PagePreview::PagePreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::present(Printable pages, const QPageLayout& layout)
{
    m_pages = std::move(pages);
    m_layout = layout;
    update();
}

QSize PagePreview::sizeHint() const
{
    return {theme().em(19), theme().em(24)};
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    const QRect page = m_layout.fullRectPixels(points(72));
    QPainter painter(this);
    fitDesign(painter, page.size(), rect().adjusted(1, 1, -1, -1));
    painter.translate(-page.center());
    painter.fillRect(page, Qt::white);
    painter.setPen(QPen(theme().line, 0));
    painter.drawRect(page);
    // The pages after the first are drawn into nothing.
    PageWriter writer(painter, m_layout, [&] { painter.setClipRect(QRect()); });
    if (m_pages)
        m_pages(writer);
}

} // namespace lastpick

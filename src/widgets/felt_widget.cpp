#include "widgets/felt_widget.h"

#include "widgets/painting.h"

#include <QPaintEvent>

namespace lastpick {
namespace {

/// The felt's shade changes so slowly that this many lines of pixels can be alike.
constexpr int linesAlike = 8;

} // namespace

FeltWidget::FeltWidget(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setPalette(theme().feltPalette());
}

void FeltWidget::setFelt(const Felt& felt)
{
    if (std::exchange(m_felt, felt).centre != felt.centre) {
        m_lines = {};
        update();
    }
}

void FeltWidget::paintEvent(QPaintEvent* event)
{
    if (const QSize needed(width(), height() / linesAlike + 1); m_lines.size() != needed) {
        m_lines = QPixmap(needed);
        QPainter cloth(&m_lines);
        cloth.scale(1, 1.0 / linesAlike);
        paintFelt(cloth, {0, 0, width(), needed.height() * linesAlike}, m_felt);
    }
    // Copying lines is quicker than stretching a picture.
    QPainter painter(this);
    for (int y = event->rect().top(); y <= event->rect().bottom(); ++y)
        painter.drawPixmap(0, y, m_lines, 0, y / linesAlike, width(), 1);
}

void FeltWidget::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_lines = {};
        setPalette(theme().feltPalette());
    }
    QWidget::changeEvent(event);
}

} // namespace lastpick

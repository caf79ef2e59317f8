#include "play/ui/confetti.h"

#include "nim/dice.h"

#include <QPainter>

#include <algorithm>

namespace lastpick {
namespace {

constexpr int flakeCount = 70;
constexpr int burstMilliseconds = 1600;
constexpr std::array<QRgb, 5> flakeColours{0xffdd6b, 0xf0558d, 0x45b0f2, 0xffffff, 0xff7246};

} // namespace

Confetti::Confetti(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(burstMilliseconds);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_animation, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Confetti::burst()
{
    setGeometry(parentWidget()->rect());
    raise();
    show();
    m_animation.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/)
{
    const qreal time = m_animation.currentValue().toReal();
    const qreal size = height() / 90.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    // The same rolls at every frame give each flake the same throw, with nothing to store.
    Dice dice(flakeCount);
    for (int flake = 0; flake < flakeCount; ++flake) {
        const qreal sideways = dice.roll({-55, 55}) / 100.0;
        const qreal upwards = dice.roll({50, 150}) / 100.0;
        painter.resetTransform();
        painter.translate(width() * (0.5 + sideways * time * (2 - time)),
                          height() * (0.45 - upwards * time + 1.4 * time * time));
        painter.rotate(dice.roll({-900, 900}) * time);
        painter.fillRect(QRectF(-size, -size / 2, 2 * size, size),
                         QColor(flakeColours.at(flake % flakeColours.size())));
    }
}

void Confetti::hideEvent(QHideEvent* /*event*/)
{
    m_animation.setCurrentTime(burstMilliseconds);
}

} // namespace lastpick

#include "play/ui/note_card.h"

#include "widgets/label.h"
#include "widgets/painting.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lastpick {
namespace {

constexpr int animationMilliseconds = 550;
constexpr QRgb rightBadgeColour = 0x14693f;
constexpr QRgb wrongBadgeColour = 0xb3261e;

/// The colour of a card. It is light in every theme, since every felt is dark.
QColor cardColour(Tone tone)
{
    switch (tone) {
    case Tone::Plain: return Qt::transparent;
    case Tone::Teaching: break;
    case Tone::Right: return theme().win;
    case Tone::Wrong: return theme().trap;
    case Tone::Done: return theme().gold;
    }
    return Theme{}.bar;
}

/// A swing between -1 and 1 that dies away, at a time from 0 to 1.
qreal dyingSwing(qreal time, int halfSwings)
{
    return std::sin(halfSwings * std::numbers::pi * time) * (1 - time);
}

/// Draws a tick on a disc, an exclamation mark on a square, or a star, at a time of its motion.
void paintVerdictBadge(QPainter& painter, Tone tone, const QRectF& box, qreal time)
{
    const PainterState state(painter);
    fitDesign(painter, {130, 130}, box);
    const QRectF ground(-50, -50, 100, 100);
    const QRectF sign(-38, -38, 76, 76);
    if (tone == Tone::Right) {
        const qreal size = 1 + 0.35 * dyingSwing(time, 3);
        painter.scale(size, size);
        paintPill(painter, ground, rightBadgeColour);
        paintMark(painter, Mark::Tick, sign, Qt::white);
    } else if (tone == Tone::Wrong) {
        paintRounded(painter, ground, 10, wrongBadgeColour);
        paintMark(painter, Mark::Exclamation, sign, Qt::white);
    } else if (tone == Tone::Done) {
        painter.rotate(360 * time * (2 - time));
        paintMark(painter, Mark::Star, {-68, -68, 136, 136}, theme().onGold);
    }
}

/// Draws a speech bubble whose tail points left.
void paintSpeechBubble(QPainter& painter, const QRectF& bubble, const QColor& colour)
{
    const PainterState state(painter);
    const qreal tail = theme().em(0.9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{1, -tail}, {-tail, tail / 2}, {1, tail / 2}})
                            .translated(bubble.left(), bubble.center().y()));
    paintRounded(painter, bubble, theme().radius(), colour);
}

} // namespace

NoteCard::NoteCard(QWidget* parent)
    : QWidget(parent), m_note(new Label(this)), m_aside(new Label(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_note->setObjectName("note");
    m_aside->setObjectName("aside");
    m_note->setAlignment(Qt::AlignCenter);
    m_aside->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(animationMilliseconds);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &NoteCard::arrange);
}

void NoteCard::present(const QString& note, Tone tone, const QString& aside,
                       const std::optional<Avatar>& speaker)
{
    m_tone = note.isEmpty() ? Tone::Plain : tone;
    m_speaker = speaker;
    m_note->setText(note);
    m_note->setLook(m_tone == Tone::Plain ? TextRole::Title : TextRole::Headline);
    m_aside->setText(aside);
    m_aside->setVisible(!aside.isEmpty());
    for (Label* label : {m_note, m_aside})
        label->setForegroundRole(m_tone == Tone::Plain ? QPalette::WindowText
                                                       : QPalette::HighlightedText);
    arrange();
}

void NoteCard::animate()
{
    m_animation.stop();
    m_animation.start();
}

QString NoteCard::text() const
{
    return m_note->text();
}

QSize NoteCard::sizeHint() const
{
    return {theme().em(30), theme().em(5.2)};
}

void NoteCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF badge(m_box.left(), m_box.top(), m_box.height(), m_box.height());
    if (m_speaker) {
        paintAvatar(painter, *m_speaker, badge);
        paintSpeechBubble(painter, m_box.adjusted(badgeWidth(), 0, 0, 0), cardColour(m_tone));
        return;
    }
    const qreal corner = m_tone == Tone::Wrong ? theme().em(0.3) : theme().radius();
    paintRounded(painter, m_box, m_tone == Tone::Right ? m_box.height() / 2.0 : corner,
                 cardColour(m_tone));
    paintVerdictBadge(painter, m_tone, badge, time());
}

void NoteCard::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void NoteCard::hideEvent(QHideEvent* /*event*/)
{
    m_animation.setCurrentTime(animationMilliseconds);
}

void NoteCard::arrange()
{
    const Theme& look = theme();
    const int padding = look.em(1.4);
    const int asideWidth = m_aside->sizeHint().width();
    const int wanted =
        std::max(m_note->sizeHint().width(), asideWidth) + 2 * padding + badgeWidth();
    m_box = QRect(0, 0, std::min(wanted, width() - look.em(2)), height());
    m_box.moveCenter(rect().center());
    if (m_tone == Tone::Wrong)
        m_box.translate(look.em(dyingSwing(time(), 6)), 0);

    QRect words = m_box.adjusted(badgeWidth() + padding, look.em(0.2), -padding, -look.em(0.2));
    if (!m_aside->text().isEmpty()) {
        const int asideHeight = look.em(asideWidth > words.width() ? 2.6 : 1.7);
        m_aside->setGeometry(words.adjusted(0, words.height() - asideHeight, 0, 0));
        words.setHeight(words.height() - asideHeight);
    }
    m_note->setGeometry(words);
    update();
}

int NoteCard::badgeWidth() const
{
    if (m_speaker)
        return height() + theme().em(0.8);
    return m_tone == Tone::Plain || m_tone == Tone::Teaching ? 0 : height() - theme().em(0.8);
}

} // namespace lastpick

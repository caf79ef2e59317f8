#include "app/notice_bar.h"

#include "widgets/accessibility.h"

#include <QEvent>

namespace lastpick {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Grouping);
    m_ui.setupUi(this);
    hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_ui.noticeClose, &Button::clicked, this, &NoticeBar::dismiss);
    connect(m_ui.noticeAction, &Button::clicked, this, [this] {
        if (const Notice notice = dismiss(); notice.action)
            notice.action();
    });
}

void NoticeBar::post(const Notice& notice)
{
    m_notices[notice.topic] = notice;
    refresh();
}

void NoticeBar::withdraw(Notice::Topic topic)
{
    if (m_notices.erase(topic) > 0)
        refresh();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().bar);
    paintRing(painter, rect().adjusted(theme().em(0.7), 0, -theme().em(0.7), -theme().em(0.3)),
              theme().radius(), theme().gold);
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

void NoticeBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(this);
        refresh();
    }
    if (event->type() == QEvent::FontChange)
        fitText();
    QWidget::changeEvent(event);
}

void NoticeBar::refresh()
{
    setVisible(!m_notices.empty());
    if (m_notices.empty())
        return;
    const Notice& notice = m_notices.begin()->second;
    m_ui.noticeText->setText(notice.text());
    m_ui.noticeAction->setVisible(notice.action != nullptr);
    if (notice.action)
        m_ui.noticeAction->setText(notice.actionText());
    fitText();
    announce(*this, notice.text());
}

void NoticeBar::fitText()
{
    const Theme& look = theme();
    const int textWidth = fontMetrics().horizontalAdvance(m_ui.noticeText->text());
    const int room = std::max(look.em(30), parentWidget()->width() - look.em(18));
    m_ui.noticeText->setLook(TextRole::Body, std::min(1 + textWidth / room, 4));
    layout()->setContentsMargins(look.em(1.8), look.em(0.1), look.em(1), look.em(0.4));
}

Notice NoticeBar::dismiss()
{
    if (m_notices.empty())
        return {};
    Notice notice = m_notices.begin()->second;
    withdraw(notice.topic);
    emit answered(notice.topic);
    return notice;
}

} // namespace lastpick

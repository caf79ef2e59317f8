#include "widgets/button.h"

#include "widgets/input.h"
#include "widgets/theme.h"

namespace lastpick {

Button::Button(QWidget* parent) : QPushButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Button::followInTabOrder(QWidget& previous)
{
    const Qt::FocusPolicy policy = previous.focusPolicy();
    previous.setFocusPolicy(Qt::TabFocus);
    setTabOrder(&previous, this);
    previous.setFocusPolicy(policy);
}

QSize Button::minimumSizeHint() const
{
    const QSize wanted = sizeHint();
    return {std::min(wanted.width(), wanted.width() / 2 + theme().em(1.4)), wanted.height()};
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else
        QPushButton::keyPressEvent(event);
}

RoundButton::RoundButton(QWidget* parent) : Button(parent)
{
    setQuickClicks(QuickClicks::Two);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize RoundButton::sizeHint() const
{
    return {theme().em(2.7), theme().em(2.7)};
}

QSize RoundButton::minimumSizeHint() const
{
    return {sizeHint().width() / 2, sizeHint().height()};
}

} // namespace lastpick

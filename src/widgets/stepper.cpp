#include "widgets/stepper.h"

#include "widgets/button.h"
#include "widgets/painting.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastpick {

Stepper::Stepper(QWidget* parent) : QWidget(parent), m_field(new QLineEdit(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    m_less = addStep(QStringLiteral("−"), -1);
    row->addWidget(m_field, 1);
    m_more = addStep(QStringLiteral("+"), 1);

    QPalette seeThrough;
    seeThrough.setColor(QPalette::Base, Qt::transparent);
    m_field->setPalette(seeThrough);
    QFont bold;
    bold.setBold(true); // Its size stays unset, and so follows the window.
    m_field->setFont(bold);
    m_field->setFrame(false);
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(m_field);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(m_field, &QLineEdit::textChanged, this, &Stepper::enableSteps);
    connect(m_field, &QLineEdit::textEdited, this, &Stepper::edited);
}

int Stepper::value() const
{
    bool isNumber = false;
    const int number = m_field->text().normalized(QString::NormalizationForm_KC).toInt(&isNumber);
    return isNumber ? number : -1;
}

void Stepper::setValue(int value)
{
    if (value != this->value())
        m_field->setText(QString::number(value));
}

void Stepper::setRange(Range range)
{
    m_range = range;
    enableSteps();
}

void Stepper::setName(const QString& name)
{
    m_field->setAccessibleName(name);
    //: For screen readers. %1 names a number, such as "Sticks".
    m_less->setAccessibleName(tr("%1: fewer").arg(name));
    //: For screen readers. %1 names a number, such as "Sticks".
    m_more->setAccessibleName(tr("%1: more").arg(name));
}

QSize Stepper::sizeHint() const
{
    return {theme().em(7.8), theme().controlHeight()};
}

void Stepper::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPill(painter, insideFocusMark(rect()), palette().color(QPalette::Button),
              palette().color(QPalette::Mid));
}

void Stepper::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        step(event->key() == Qt::Key_Up ? 1 : -1);
    else
        event->ignore();
}

Button* Stepper::addStep(const QString& sign, int by)
{
    auto* button = new RoundButton(this);
    button->setText(sign);
    button->setFlat(true);
    button->setAutoRepeat(true);
    button->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(button);
    connect(button, &Button::clicked, this, [this, by] { step(by); });
    return button;
}

void Stepper::step(int by)
{
    const int from = std::clamp(value(), m_range.least - 1, m_range.most + 1);
    setValue(std::clamp(from + by, m_range.least, m_range.most));
    emit edited();
}

void Stepper::enableSteps()
{
    m_less->setEnabled(value() > m_range.least);
    m_more->setEnabled(value() < m_range.most);
}

} // namespace lastpick

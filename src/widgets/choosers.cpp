#include "widgets/choosers.h"

#include "nim/rules.h"
#include "widgets/accessibility.h"
#include "widgets/button.h"
#include "widgets/painting.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastpick {

OptionBar::OptionBar(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::Grouping);
    connect(&m_group, &QButtonGroup::idPressed, this, [this](int index) {
        if (index == current())
            emit pressedAgain();
    });
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool isOn) {
        // Tab stops at the chosen option, and the arrows reach the others.
        m_group.button(index)->setFocusPolicy(isOn ? Qt::TabFocus : Qt::NoFocus);
        if (isOn)
            emit chosen(index);
    });
}

void OptionBar::setOptions(const QStringList& names)
{
    for (int index = 0; index < names.size(); ++index) {
        auto* option = qobject_cast<Button*>(m_group.button(index));
        if (!option) {
            option = new Button(this);
            option->setCheckable(true);
            option->setFlat(true);
            m_group.addButton(option, index);
            layout()->addWidget(option);
            option->followInTabOrder(index == 0 ? static_cast<QWidget&>(*this)
                                                : *m_group.button(index - 1));
            option->setFocusPolicy(Qt::NoFocus);
        }
        option->setPlainText(names[index]);
    }
    while (m_group.buttons().size() > names.size())
        delete m_group.buttons().constLast();
}

void OptionBar::setCurrent(int index)
{
    const QSignalBlocker quiet(this);
    m_group.button(index)->setChecked(true);
}

void OptionBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPill(painter, insideFocusMark(rect()), palette().color(QPalette::AlternateBase));
}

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

TakeToggles::TakeToggles(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::Grouping);
    m_toggles.setExclusive(false);
    for (int amount = limits::take.least; amount <= limits::take.most; ++amount) {
        auto* toggle = new RoundButton(this);
        toggle->setText(QString::number(amount));
        toggle->setCheckable(true);
        toggle->setQuickClicks(QuickClicks::One);
        m_toggles.addButton(toggle, amount);
        row->addWidget(toggle);
    }
    connect(&m_toggles, &QButtonGroup::idToggled, this, &TakeToggles::edited);
}

TakeSet TakeToggles::takes() const
{
    TakeSet takes;
    for (QAbstractButton* toggle : m_toggles.buttons()) {
        if (toggle->isChecked())
            takes.add(m_toggles.id(toggle));
    }
    return takes;
}

std::optional<Failure> TakeToggles::fault() const
{
    if (!isEnabled() || isHidden() || takes().offersAChoice())
        return std::nullopt;
    return Failure{[] { return tr("Allow at least two amounts, so that there is a choice."); }};
}

void TakeToggles::setTakes(const TakeSet& takes)
{
    const QSignalBlocker quiet(this);
    for (QAbstractButton* toggle : m_toggles.buttons())
        toggle->setChecked(takes.allows(m_toggles.id(toggle)));
}

} // namespace lastpick

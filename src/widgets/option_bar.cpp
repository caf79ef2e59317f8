#include "widgets/option_bar.h"

#include "widgets/accessibility.h"
#include "widgets/button.h"
#include "widgets/painting.h"

#include <QHBoxLayout>

namespace lastpick {

OptionBar::OptionBar(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::Grouping);
    connect(&m_group, &QButtonGroup::idClicked, this, &OptionBar::clicked);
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

} // namespace lastpick

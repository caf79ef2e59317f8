#include "widgets/take_toggles.h"

#include "nim/rules.h"
#include "widgets/accessibility.h"
#include "widgets/button.h"

#include <QHBoxLayout>

namespace lastpick {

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

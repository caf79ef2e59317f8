#include "widgets/sheet.h"

#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/painting.h"

#include <QPushButton>
#include <QScrollArea>

namespace lastpick {

Sheet::Sheet(QSizeF units, QWidget* parent)
    : QWidget(parent), m_units(units), m_scroller(new QScrollArea(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleRole(*this, QAccessible::Grouping);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(new QWidget);
    parent->installEventFilter(this);
}

void Sheet::open(QWidget* focus)
{
    setGeometry(parentWidget()->rect());
    show();
    raise();
    focus->setFocus();
    enableWhatIsUnder(false);
}

bool Sheet::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

QWidget* Sheet::content() const
{
    return m_scroller->widget();
}

void Sheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().scrim);
    const int rim = theme().em(0.6);
    paintRounded(painter, m_scroller->geometry().adjusted(-rim, -rim, rim, rim),
                 1.4 * theme().radius(), theme().bar, theme().line);
}

void Sheet::resizeEvent(QResizeEvent* /*event*/)
{
    setUnits(m_units);
}

void Sheet::setUnits(QSizeF units)
{
    m_units = units;
    const QSize room = size() - QSize(theme().em(2), theme().em(2));
    QRect card({}, (m_units * theme().unit).toSize().boundedTo(room));
    card.moveCenter(rect().center());
    m_scroller->setGeometry(card);
    update();
}

void Sheet::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    for (QPushButton* button : findChildren<QPushButton*>()) {
        if (isEnter(*event) && button->isDefault() && button->isVisible()) {
            button->click();
            return;
        }
    }
}

void Sheet::closeEvent(QCloseEvent* /*event*/)
{
    enableWhatIsUnder(true);
    emit closed();
}

void Sheet::enableWhatIsUnder(bool isEnabled)
{
    for (QWidget* sibling : parent()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (sibling != this && !sibling->isWindow())
            sibling->setEnabled(isEnabled);
    }
}

void closeSheets(const QWidget& parent)
{
    for (Sheet* sheet : parent.findChildren<Sheet*>(Qt::FindDirectChildrenOnly)) {
        if (!sheet->isHidden())
            sheet->close();
    }
}

} // namespace lastpick

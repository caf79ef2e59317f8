#include "widgets/label.h"

#include "widgets/accessibility.h"

namespace lastpick {

Label::Label(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Label::setLook(TextRole role, int lines)
{
    m_role = role;
    m_lines = lines;
    updateGeometry();
    update();
}

void Label::present(const QString& note, const QString& problem)
{
    setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    setText(problem.isEmpty() ? note : problem);
    if (!problem.isEmpty())
        announce(*this, problem);
}

QFont Label::shownFont() const
{
    return fittedFont(text(), contentsRect().size(), look());
}

QSize Label::sizeHint() const
{
    return {QFontMetrics(theme().font(m_role)).horizontalAdvance(text()) / m_lines + 2,
            minimumSizeHint().height()};
}

QSize Label::minimumSizeHint() const
{
    return {0, (QFontMetrics(theme().font(m_role)).lineSpacing() + 1) * m_lines};
}

void Label::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), look());
}

TextLook Label::look() const
{
    return {m_role, palette().color(foregroundRole()),
            static_cast<int>(alignment().toInt()) | Qt::TextWordWrap};
}

} // namespace lastpick

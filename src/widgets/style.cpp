#include "widgets/style.h"

#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QScroller>
#include <QStyleHints>
#include <QStyleOption>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#endif

namespace lastpick {
namespace {

/// Whether the system is set to high contrast. An older Qt shows it only in the palette.
bool wantsHighContrast(const QPalette& system)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    if (QGuiApplication::styleHints()->accessibility()->contrastPreference()
        == Qt::ContrastPreference::HighContrast)
        return true;
#endif
    return contrastBetween(system.color(QPalette::Window), system.color(QPalette::WindowText)) > 20;
}

/// The theme that goes with the system's colours.
Theme themeFor(const QPalette& system)
{
    if (wantsHighContrast(system))
        return contrastTheme(system);
    const bool isDark =
        system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
    return isDark ? darkTheme() : Theme{};
}

/// The colours of one button.
struct ButtonColours {
    QColor face = Qt::transparent;
    QColor edge = Qt::transparent;
    QColor text;
};

/// Tells a button's kind and state by its colours. A disabled one loses its face.
ButtonColours coloursOf(const QStyleOptionButton& button)
{
    const QPalette& palette = button.palette;
    const bool isFlat = button.features.testFlag(QStyleOptionButton::Flat);
    if (!button.state.testFlag(QStyle::State_Enabled))
        return {.edge = isFlat ? Qt::transparent : palette.color(QPalette::Mid),
                .text = palette.color(QPalette::ButtonText)};
    if (button.state.testFlag(QStyle::State_On))
        return {.face = palette.color(QPalette::Highlight),
                .text = palette.color(QPalette::HighlightedText)};
    if (button.features.testFlag(QStyleOptionButton::DefaultButton))
        return {.face = theme().gold, .text = theme().onGold};
    if (isFlat)
        return {.text = palette.color(QPalette::PlaceholderText)};
    return {palette.color(QPalette::Button), palette.color(QPalette::Mid),
            palette.color(QPalette::ButtonText)};
}

/// Whether a control has the focus, and the person is using the keyboard.
bool hasFocusMark(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse();
}

/// Draws a button as a pill, whose text shrinks sooner than be cut.
void drawButton(QPainter& painter, const QStyleOptionButton& button)
{
    const ButtonColours colours = coloursOf(button);
    const QRectF face = insideFocusMark(button.rect);
    paintPill(painter, face, colours.face, colours.edge);
    if (button.state.testFlag(QStyle::State_Enabled)
        && button.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken)) {
        QColor wash = colours.text;
        wash.setAlpha(button.state.testFlag(QStyle::State_Sunken) ? 50 : 22);
        paintPill(painter, face, wash);
    }
    if (hasFocusMark(button))
        paintFocusMark(painter, button.rect, button.rect.height() / 2.0, button.palette);
    const qreal padding = std::min(face.width() / 12, 0.6 * theme().unit);
    paintText(painter, face.adjusted(padding, 0, -padding, 0), button.text,
              {TextRole::Strong, colours.text, Qt::AlignCenter | Qt::TextHideMnemonic});
}

/// Draws the box of a field, whose edge shows that typing goes there.
void drawField(QPainter& painter, const QStyleOption& field)
{
    const bool hasFocus = field.state.testFlag(QStyle::State_HasFocus);
    paintRounded(painter, insideFocusMark(field.rect), theme().radius() / 2,
                 field.palette.color(QPalette::Base),
                 field.palette.color(hasFocus ? QPalette::Highlight : QPalette::Mid));
    if (hasFocusMark(field))
        paintFocusMark(painter, field.rect, theme().radius() * 0.7, field.palette);
}

/// Draws a check box with an edge that can be seen in the dark.
void drawCheckBox(QPainter& painter, const QStyleOption& box)
{
    const bool isOn = box.state.testFlag(QStyle::State_On);
    paintRounded(painter, box.rect, box.rect.height() / 4.0,
                 box.palette.color(isOn ? QPalette::Highlight : QPalette::Base),
                 box.palette.color(isOn ? QPalette::Highlight : QPalette::PlaceholderText));
    if (isOn)
        paintMark(painter, Mark::Tick, box.rect, box.palette.color(QPalette::HighlightedText));
}

} // namespace

Style* installedStyle()
{
    return qobject_cast<Style*>(QApplication::style());
}

void Style::setShowsFocus(bool isShown)
{
    if (std::exchange(m_showsFocus, isShown) == isShown)
        return;
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

void Style::choose(const std::optional<Theme>& theme)
{
    m_chosen = theme;
    // A palette that sets nothing makes Qt fetch the system's again.
    QApplication::setPalette(QPalette());
}

void Style::setUnit(int unit)
{
    m_theme.unit = unit;
    QApplication::setFont(m_theme.font(TextRole::Body));
    // At once, or a window would be laid out in the old font first, and then again.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
}

void Style::polish(QPalette& palette)
{
    const int unit = m_theme.unit;
    m_theme = m_chosen.value_or(themeFor(palette));
    m_theme.unit = unit;
    palette = m_theme.palette();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    if (auto* box = qobject_cast<QComboBox*>(widget))
        narrateChoices(*box);
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget))
        QScroller::grabGesture(area->viewport());
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutRightMargin: return m_theme.em(1);
    case PM_LayoutTopMargin:
    case PM_LayoutBottomMargin: return m_theme.em(0.7);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return m_theme.em(0.35);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return m_theme.em(1.3);
    case PM_ScrollBarExtent: return m_theme.em(1);
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button && type == CT_PushButton) {
        const QSize text =
            QFontMetrics(m_theme.font(TextRole::Strong)).size(Qt::TextShowMnemonic, button->text);
        return {text.width() + m_theme.em(2.6), m_theme.controlHeight()};
    }
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const bool isField = type == CT_LineEdit || type == CT_ComboBox;
    return isField ? QSize(usual.width() + m_theme.em(1.4), m_theme.controlHeight()) : usual;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const int inset =
        element == SE_LineEditContents && frame && frame->lineWidth > 0 ? m_theme.em(0.6) : 0;
    return QProxyStyle::subElementRect(element, option, widget).adjusted(inset, 0, -inset, 0);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* details) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, details);
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option,
                          const QWidget* widget) const
{
    return icon == SP_ToolBarHorizontalExtensionButton
               ? QIcon()
               : QProxyStyle::standardIcon(icon, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
        drawField(*painter, *option);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        drawCheckBox(*painter, *option);
    else if (element != PE_FrameFocusRect)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    else if (m_showsFocus)
        paintFocusMark(*painter, option->rect, m_theme.radius() / 4, option->palette);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButton && button) {
        drawButton(*painter, *button);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, m_theme.page);
    } else if (element == CE_MenuBarItem && entry) {
        const bool isOpen = option->state.testFlag(State_Selected);
        paintRounded(*painter, option->rect, m_theme.radius() / 4,
                     isOpen ? m_theme.accent : m_theme.bar);
        paintText(*painter, option->rect, entry->text,
                  {TextRole::Body, isOpen ? m_theme.onAccent : m_theme.softText,
                   Qt::AlignCenter | Qt::TextHideMnemonic});
    } else if (element == CE_ComboBoxLabel) {
        const PainterState state(*painter);
        painter->translate(m_theme.em(0.6), 0);
        QProxyStyle::drawControl(element, option, painter, widget);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const
{
    if (control != CC_ComboBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    drawField(*painter, *option);
    const QRect arrow(option->rect.right() - m_theme.em(1.8), 0, m_theme.em(1.1),
                      option->rect.height());
    paintMark(*painter, Mark::Down, arrow, option->palette.color(QPalette::Text));
}

} // namespace lastpick

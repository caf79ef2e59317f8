#include "widgets/input.h"

#include "widgets/button.h"
#include "widgets/style.h"

#include <QApplication>

#include <algorithm>
#include <array>

namespace lastpick {
namespace {

/// The digit of a key in the row above the letters, by its place and whatever the layout.
std::optional<int> digitOfPlace(const QKeyEvent& key)
{
    // The keys 0 to 9, as each system numbers them.
#ifdef Q_OS_MACOS
    constexpr std::array<quint32, 10> places{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 place = key.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> places{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const quint32 place = key.nativeScanCode();
#else
    constexpr std::array<quint32, 10> places{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 place = key.nativeScanCode();
#endif
    const auto digit = static_cast<int>(std::ranges::find(places, place) - places.begin());
    return digit < std::ssize(places) ? std::optional(digit) : std::nullopt;
}

/// Whether holding the key is a way to move about or to type, and not a command given again.
bool mayRepeat(const QKeyEvent& key)
{
    const QWidget* focus = QApplication::focusWidget();
    const bool isTyping =
        focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled) && !isEnter(key);
    return isTyping || (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown)
           || key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
}

/// Shows or hides the focus mark. Qt itself keeps track of that only for Tab.
void showFocusMark(bool isShown)
{
    if (Style* style = installedStyle())
        style->setShowsFocus(isShown);
}

/// Whether the second half of a double click would press a button a second time, unasked.
bool isSecondPress(const QObject* receiver)
{
    if (const auto* button = qobject_cast<const Button*>(receiver))
        return button->quickClicks() == QuickClicks::One;
    return qobject_cast<const QPushButton*>(receiver) != nullptr;
}

/// Whether a widget's value follows the wheel, though the person is not working on it.
bool isUnfocusedField(const QObject* receiver)
{
    const bool turnsWithTheWheel = receiver->inherits("QAbstractSpinBox")
                                   || receiver->inherits("QComboBox")
                                   || receiver->inherits("QTabBar");
    return turnsWithTheWheel && receiver != QApplication::focusWidget();
}

} // namespace

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

std::optional<int> digitOf(const QKeyEvent& key)
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9)
        return key.key() - Qt::Key_0;
    if (key.text().size() == 1 && key.text().front().isDigit())
        return key.text().front().digitValue();
    return key.modifiers() == Qt::NoModifier ? digitOfPlace(key) : std::nullopt;
}

InputFilter::InputFilter()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool InputFilter::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return watched->isWindowType() && dropsKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress: showFocusMark(false); return false;
    case QEvent::MouseButtonDblClick: return isSecondPress(watched);
    case QEvent::Wheel:
        if (!isUnfocusedField(watched))
            return false;
        event->ignore(); // It goes on to whatever scrolls.
        return true;
    default: return false;
    }
}

bool InputFilter::dropsKey(QKeyEvent& key)
{
    if (key.type() == QEvent::KeyRelease) {
        m_lastRelease = {key.nativeScanCode(), key.timestamp()};
        return false;
    }
    showFocusMark(true);
    if (!isRepeat(key) || mayRepeat(key))
        return false;
    key.accept(); // This keeps it from being a shortcut, too.
    return true;
}

bool InputFilter::isRepeat(const QKeyEvent& key) const
{
    // X11 repeats a key as a release and a press at one instant. Qt notices only if both have
    // arrived by the time that it looks.
    const bool followsItsRelease = key.nativeScanCode() != 0
                                   && key.nativeScanCode() == m_lastRelease.scanCode
                                   && key.timestamp() == m_lastRelease.time;
    return key.isAutoRepeat() || followsItsRelease;
}

} // namespace lastpick

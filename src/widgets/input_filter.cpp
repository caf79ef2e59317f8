#include "widgets/input_filter.h"

#include "widgets/button.h"
#include "widgets/keys.h"
#include "widgets/style.h"

#include <QApplication>
#include <QKeyEvent>

namespace lastpick {
namespace {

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

/// Whether a wheel would change a value that the person is not working on.
bool isPassingWheel(const QObject* receiver)
{
    const bool turnsWithTheWheel = receiver->inherits("QAbstractSpinBox")
                                   || receiver->inherits("QComboBox")
                                   || receiver->inherits("QTabBar");
    return turnsWithTheWheel && receiver != QApplication::focusWidget();
}

} // namespace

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
        if (!isPassingWheel(watched))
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

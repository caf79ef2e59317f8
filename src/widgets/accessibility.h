#pragma once

#include <QAccessible>
#include <QCoreApplication>

class QComboBox;

namespace lastpick {

/// Has a screen reader speak a widget's news, without moving the focus.
///
/// A change of focus or of window cuts speech off. So the news waits until the current event has
/// been handled and the widget is on show in the active window. Newer news of the same widget
/// replaces news that is still waiting.
void announce(QWidget& source, const QString& news);

/// Says what kind of thing a widget of our own is. Call it before the widget gets its name.
/// A Chart is read by its name and its description together, even without the focus.
void setAccessibleRole(QWidget& widget, QAccessible::Role role);

/// Has Orca speak what is chosen in a drop-down box. Before Qt 6.8 it reads only the name.
void narrateChoices(QComboBox& box);

/// Sentences that tell a screen reader what the eye takes from the layout.
class SpokenText {
    Q_DECLARE_TR_FUNCTIONS(SpokenText)

public:
    /// A figure with the caption that stands by it, such as "You: 3".
    [[nodiscard]] static QString figure(const QString& caption, const QString& value);
    /// A title, and after a pause what there is to say about it.
    [[nodiscard]] static QString titled(const QString& title, const QString& text);
};

} // namespace lastpick

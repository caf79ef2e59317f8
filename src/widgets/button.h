#pragma once

#include <QPushButton>

namespace lastpick {

/// What a button makes of two clicks in quick succession.
enum class QuickClicks { One, Two };

/// A push button for the window: a click leaves the keyboard where it is, Enter presses it, and it
/// gives way in a narrow row. The Style draws it; setDefault() makes it gold.
class Button : public QPushButton {
    Q_OBJECT

public:
    /// A plain button, which takes a double click for one.
    explicit Button(QWidget* parent = nullptr);

    /// Whether the second click of a double click presses it again, as for Undo or "+".
    [[nodiscard]] QuickClicks quickClicks() const { return m_quickClicks; }
    /// Chooses whether the second click of a double click presses the button again.
    void setQuickClicks(QuickClicks clicks) { m_quickClicks = clicks; }
    /// Sets a text that a person may have written, in which "&" is no shortcut.
    void setPlainText(QString text) { setText(text.replace(u'&', QStringLiteral("&&"))); }
    /// Takes its place in the Tab order after a widget, even one that takes no focus itself.
    void followInTabOrder(QWidget& previous);
    /// A size much narrower than the button would like, since its text can shrink.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// Treats Enter like Space.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QuickClicks m_quickClicks = QuickClicks::One;
};

/// A button as wide as it is high, for one digit or sign.
class RoundButton : public Button {
    Q_OBJECT

public:
    /// A round button, which counts every click.
    explicit RoundButton(QWidget* parent = nullptr);
    /// The size of a square.
    [[nodiscard]] QSize sizeHint() const override;
    /// Half the usual width, for where nine of them share a narrow row.
    [[nodiscard]] QSize minimumSizeHint() const override;
};

} // namespace lastpick

#pragma once

// Controls that choose a value: one of a few options, a number, or a set of amounts.

#include "nim/rules.h"
#include "text/failure.h"

#include <QButtonGroup>
#include <QWidget>

class QLineEdit;

namespace lastpick {

class Button;

/// A few options side by side, of which one is chosen.
class OptionBar : public QWidget {
    Q_OBJECT

public:
    /// A bar without options.
    explicit OptionBar(QWidget* parent = nullptr);

    /// Names the options, in plain text. The choice stays.
    void setOptions(const QStringList& names);
    /// The index of the chosen option.
    [[nodiscard]] int current() const { return m_group.checkedId(); }
    /// Chooses an option, without a signal.
    void setCurrent(int index);

signals:
    /// The person chose another option.
    void chosen(int index);
    /// The person pressed the option that was chosen already.
    void pressedAgain();

protected:
    /// Draws the trough that the options lie in, in the palette's AlternateBase.
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_group;
};

/// A number between "−" and "+". Unlike a spin box it never alters what is typed: its owner reads
/// a value outside the range as it is, and says what is wrong with it.
class Stepper : public QWidget {
    Q_OBJECT

public:
    /// A stepper that shows nothing yet.
    explicit Stepper(QWidget* parent = nullptr);

    /// The number in the field, or -1 if what is there is no number.
    [[nodiscard]] int value() const;
    /// Shows a number, without a signal.
    void setValue(int value);
    /// Sets how far the two buttons and the arrow keys go.
    void setRange(Range range);
    /// Tells screen readers what the number is.
    void setName(const QString& name);
    /// Room for three digits and the two buttons.
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The person stepped or typed.
    void edited();

protected:
    /// Draws the pill around the three parts.
    void paintEvent(QPaintEvent* event) override;
    /// Steps with Up and Down.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Adds the button for one direction.
    Button* addStep(const QString& sign, int by);
    /// Moves the number, within the range.
    void step(int by);
    /// Disables a button that has no further to go.
    void enableSteps();

    QLineEdit* m_field;
    Button* m_less = nullptr;
    Button* m_more = nullptr;
    Range m_range;
};

/// The amounts from 1 to 9, each of which can be allowed or not.
class TakeToggles : public QWidget {
    Q_OBJECT

public:
    /// Nine toggles that are all off.
    explicit TakeToggles(QWidget* parent = nullptr);

    /// The amounts that are on. They may be too few for a game.
    [[nodiscard]] TakeSet takes() const;
    /// Why the amounts make no game, if they do not. Toggles that are not in use have no fault.
    [[nodiscard]] std::optional<Failure> fault() const;
    /// Turns exactly these amounts on, without a signal.
    void setTakes(const TakeSet& takes);

signals:
    /// The person turned an amount on or off.
    void edited();

private:
    QButtonGroup m_toggles;
};

} // namespace lastpick

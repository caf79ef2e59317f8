#pragma once

#include "nim/range.h"

#include <QWidget>

class QLineEdit;

namespace lastpick {

class Button;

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

} // namespace lastpick

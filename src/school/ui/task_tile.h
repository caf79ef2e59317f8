#pragma once

#include "school/set_work.h"
#include "widgets/button.h"

namespace lastpick {

/// One task of set work, as a button with its number or its tick. The next one is gold.
class TaskTile : public Button {
    Q_OBJECT

public:
    /// How far the player is with the task.
    enum class State { Open, Next, Done };

    /// The tile for a task, which is that many from the first, counting from 1.
    TaskTile(const Lesson& task, int number, QWidget* parent);

    /// Shows how far the player is, in the current language.
    void present(State state);
    /// Whether this is the one to do now.
    [[nodiscard]] bool isNext() const { return m_state == State::Next; }
    /// Room for a disc and two short lines.
    [[nodiscard]] QSize sizeHint() const override;
    /// As narrow as can still be read.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// Draws the disc and the words.
    void paintEvent(QPaintEvent* event) override;

private:
    Lesson m_subject;
    int m_number;
    State m_state = State::Open;
};

} // namespace lastpick

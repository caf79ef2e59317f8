#pragma once

#include "learn/lesson.h"
#include "widgets/button.h"

namespace lastpick {

/// One lesson on the path: a disc with its number, tick or star, and its title below.
class LessonStop : public Button {
    Q_OBJECT

public:
    /// The stop for a lesson, which is that many into its course, from 1.
    LessonStop(Lesson lesson, int number, QWidget* parent);

    /// Shows what the stored keys say of the lesson, and whether it is the one to do next.
    void present(const std::vector<std::string>& doneKeys, const std::string& nextKey);
    /// Shows how many right answers the lesson has had. present() must follow.
    void setSolved(int count) { m_solved = count; }
    /// The lesson that it opens.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// Whether the lesson has its tick.
    [[nodiscard]] bool isDone() const { return m_earned != Earned::Nothing; }
    /// Whether it has its star as well, as only a Challenge can.
    [[nodiscard]] bool hasStar() const { return m_earned == Earned::Star; }
    /// Where the path runs through it.
    [[nodiscard]] QPointF discCentre() const;
    /// Room for the disc and two lines.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the disc and the words.
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Earned { Nothing, Tick, Star };

    /// Draws the disc, and what is on it.
    void paintDisc(QPainter& painter, const QRectF& disc) const;

    Lesson m_lesson;
    int m_number;
    int m_solved = 0;
    Earned m_earned = Earned::Nothing;
};

} // namespace lastpick

#pragma once

#include "learn/question.h"
#include "play/ui/game_scene.h"

class QWidget;

namespace lastpick {

/// Asks a whole class about one table. It shows nobody's name, and stores nothing.
class Projector : public GameController {
    Q_OBJECT

public:
    /// Opens the table in a dialog that covers its parent, and so the names of those who are stuck.
    static void open(const Position& table, QWidget& parent);

    /// Stands at the question.
    explicit Projector(const Position& table) : m_question{table, Ask::FirstOrSecond} {}

    /// The question, what comes of the class's answer, or the solution.
    [[nodiscard]] GameScene scene() override;
    /// Answers by going first.
    void play(const Move& move) override { enter(Stage::Answered, move); }

signals:
    /// The teacher wants the class view back.
    void finished();

private:
    enum class Stage { Asking, Answered, Shown };

    /// Goes to a stage.
    void enter(Stage stage, const Answer& answer = GoSecond{});

    Question m_question;
    Stage m_stage = Stage::Asking;
    Answer m_answer;
};

} // namespace lastpick

#pragma once

#include "learn/lesson.h"
#include "nim/setup.h"
#include "play/ui/game_scene.h"

#include <QObject>

namespace lastpick {

/// What follows a miss: the same table again, its worked answer to play, and on a trap each of the
/// computer's replies. It knows nothing of progress, so none of its answers counts for a tick.
class Mending : public QObject {
    Q_OBJECT

public:
    /// Whether it has the table.
    [[nodiscard]] bool isOn() const { return !m_questions.empty(); }
    /// The question on the table. It must be on.
    [[nodiscard]] const Question& question() const { return m_questions.at(m_reached); }
    /// That question or its verdict, with the button that leaves it all behind.
    [[nodiscard]] GameScene scene(Aid aid, const Action& onwards);
    /// The buttons for a missed question: Show me, unless it was shown, and Try again.
    [[nodiscard]] std::vector<Action> offers(const Question& missed);

    /// Asks a question with its answer on show, for the player to give.
    void show(Question missed);
    /// Has the player beat each reply, if an answer was to go second at a worked trap.
    void follow(const Question& asked, const Answer& given);
    /// Takes the answer to the question on the table.
    void answer(const Answer& given);
    /// Gives the table back, without a signal.
    void stop() { m_questions.clear(); }

signals:
    /// Another question or a verdict is on the table.
    void changed();
    /// An answer was right. changed() follows.
    void solved();

private:
    /// What is being asked.
    enum class Subject { MissedTable, Replies };

    /// Begins with the first of some questions.
    void begin(Subject subject, std::vector<Question> questions);
    /// Asks the question at that place.
    void ask(std::size_t place);
    /// The question, and the choice of who starts if it has one.
    [[nodiscard]] GameScene questionScene(Aid aid);

    Subject m_subject = Subject::MissedTable;
    std::vector<Question> m_questions;
    std::size_t m_reached = 0;
    std::optional<Side> m_starter;  ///< Whom the player has chosen to start, if they were asked.
    std::optional<Answer> m_answer; ///< Empty while the question waits for one.
};

} // namespace lastpick

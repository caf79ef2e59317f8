#include "learn/ui/mending.h"

#include "learn/replies.h"
#include "learn/ui/question_scenes.h"
#include "text/game_words.h"

#include <utility>

namespace lastpick {

GameScene Mending::scene(Aid aid, const Action& onwards)
{
    GameScene shown =
        m_answer ? QuestionScenes::verdict(question(), *m_answer, aid) : questionScene(aid);
    if (shown.tone == Tone::Right && m_reached + 1 == m_questions.size()) {
        shown.mainActions = {onwards};
        return shown;
    }
    if (shown.tone == Tone::Right)
        shown.mainActions = {
            {tr("What else could it take?"), [this] { ask(m_reached + 1); }, Emphasis::Strong}};
    else if (m_answer && m_subject == Subject::Replies)
        shown.mainActions = {{tr("Try again"), [this] { ask(m_reached); }, Emphasis::Strong}};
    else if (m_answer)
        shown.mainActions = offers(question());
    if (shown.rightActions.empty())
        shown.rightActions = {{onwards.text, onwards.run}};
    return shown;
}

std::vector<Action> Mending::offers(const Question& missed)
{
    const Action again{tr("Try again"), [this, missed] { begin(Subject::MissedTable, {missed}); },
                       Emphasis::Strong};
    if (missed.support == Support::Worked)
        return {again};
    return {{tr("Show me"), [this, missed] { show(missed); }}, again};
}

void Mending::show(Question missed)
{
    missed.support = Support::Worked;
    if (missed.ask == Ask::FirstOrSecond && isWinning(missed.table))
        missed.ask = Ask::WinningMove;
    begin(Subject::MissedTable, {missed});
}

void Mending::follow(const Question& asked, const Answer& given)
{
    if (std::vector<Question> replies = repliesAfter(asked, given); !replies.empty())
        begin(Subject::Replies, std::move(replies));
}

void Mending::answer(const Answer& given)
{
    m_answer = given;
    if (isRight(question(), given))
        emit solved();
    follow(question(), given);
    emit changed();
}

void Mending::begin(Subject subject, std::vector<Question> questions)
{
    m_subject = subject;
    m_questions = std::move(questions);
    ask(0);
}

void Mending::ask(std::size_t place)
{
    m_reached = place;
    m_starter.reset();
    m_answer.reset();
    emit changed();
}

GameScene Mending::questionScene(Aid aid)
{
    GameScene shown = QuestionScenes::asking(question(), aid);
    if (const std::optional<Move> reply = question().lastMove;
        reply && m_subject == Subject::Replies)
        shown.headline = tr("What if the computer takes %1?")
                             .arg(wordsOf(question().table.rules.kind).amount(*reply));
    if (question().ask == Ask::FirstOrSecond) {
        QuestionScenes::offerChoice(shown, question(), m_starter, [this](Side first) {
            m_starter = first;
            if (first == Side::Two)
                answer(GoSecond{});
            else
                emit changed();
        });
    }
    return shown;
}

} // namespace lastpick

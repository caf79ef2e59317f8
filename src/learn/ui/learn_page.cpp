#include "learn/ui/learn_page.h"

#include "learn/ui/challenge_controller.h"
#include "learn/ui/lesson_controller.h"
#include "learn/ui/path_view.h"
#include "learn/ui/practice_controller.h"
#include "learn/ui/set_table_controller.h"
#include "learn/ui/work_shelf.h"
#include "play/ui/game_view.h"
#include "print/ui/certificate_offer.h"
#include "text/codes.h"

#include <QStackedLayout>

namespace lastpick {

LearnPage::LearnPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Page(parent), m_session(session), m_seed(seed), m_stack(new QStackedLayout(this)),
      m_path(new PathView(session.player().progress(), this)),
      m_shelf(new WorkShelf(session, m_path)), m_table(new GameView(this)),
      m_chart(new PileChart(m_table))
{
    m_stack->addWidget(m_path);
    m_stack->addWidget(m_table);
    m_table->setAppearance(appearance);
    // Here the buttons fill the chart in, so it is only looked at.
    m_chart->setFocusPolicy(Qt::NoFocus);
    m_chart->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_table->setPanel(m_chart);
    connect(m_path, &PathView::lessonChosen, this, &LearnPage::openLesson);
    connect(m_path, &PathView::practiceChosen, this, [this] { showTable(std::nullopt); });
    m_path->putOnTop(*m_shelf);
    connect(m_shelf, &WorkCard::taskChosen, this, &LearnPage::taskWanted);
    connect(m_shelf, &WorkCard::handInWanted, this, &LearnPage::handInWanted);
    connect(&session.workBoard(), &WorkBoard::changed, this, [this] {
        if (m_path->isVisible())
            takeFocus();
    });
}

void LearnPage::openLesson(const std::string& key)
{
    if (const std::optional<Lesson> lesson = findLesson(key))
        showTable(lesson);
    else
        showPath();
}

void LearnPage::openTable(const Position& table)
{
    std::unique_ptr<LearnController>& slot =
        m_controllers[PositionCode::write(table).toStdString()];
    if (!slot) {
        slot = std::make_unique<SetTableController>(table, m_session, m_seed);
        adopt(slot.get());
    }
    showTable(*slot);
}

void LearnPage::showPath()
{
    m_stack->setCurrentWidget(m_path);
    takeFocus();
}

GameView* LearnPage::gameView() const
{
    return m_stack->currentWidget() == m_table ? m_table : nullptr;
}

void LearnPage::takeFocus()
{
    if (gameView())
        m_table->takeFocus();
    else if (!m_shelf->isHidden())
        m_shelf->takeFocus();
    else
        m_path->takeFocus();
}

std::unique_ptr<LearnController> LearnPage::makeController(const std::optional<Lesson>& lesson)
{
    const Seed seed = m_seed + m_controllers.size();
    if (!lesson)
        return std::make_unique<PracticeController>(m_session, seed);
    if (lesson->goal == Goal::Challenge)
        return std::make_unique<ChallengeController>(*lesson, m_session, seed);
    return std::make_unique<LessonController>(*lesson, m_session, seed);
}

void LearnPage::showTable(const std::optional<Lesson>& lesson)
{
    std::unique_ptr<LearnController>& slot = m_controllers[lesson ? lesson->key : std::string()];
    if (!slot) {
        slot = makeController(lesson);
        adopt(slot.get());
        connect(slot.get(), &LearnController::lessonWanted, this,
                [this, left = lesson.value_or(Lesson{}).key](const std::string& wanted) {
                    goOn(left, wanted);
                });
    }
    showTable(*slot);
}

void LearnPage::goOn(const std::string& left, const std::string& wanted)
{
    if (!m_session.workBoard().work().value_or(SetWork{}).tasks.contains(Task{.lesson = left})) {
        openLesson(wanted);
        return;
    }
    showPath();
    if (const std::optional<Task> next = m_shelf->nextTask())
        emit taskWanted(*next);
}

void LearnPage::adopt(const LearnController* made)
{
    connect(made, &LearnController::pathWanted, this, &LearnPage::showPath);
    connect(made, &LearnController::certificateWanted, this,
            [this](GameKind kind) { CertificateOffer::make(*m_table, m_session, kind); });
    connect(made, &LearnController::gameWanted, this, &LearnPage::gameWanted);
    connect(made, &LearnController::chartChanged, m_chart, &PileChart::present);
}

void LearnPage::showTable(LearnController& controller)
{
    controller.open();
    m_table->setController(controller);
    m_stack->setCurrentWidget(m_table);
    takeFocus();
}

} // namespace lastpick

#include "learn/ui/learn_page.h"

#include "learn/ui/map_view.h"
#include "learn/ui/round_view.h"
#include "print/ui/certificate.h"

#include <QStackedLayout>

namespace lastpick {

LearnPage::LearnPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Page(parent), m_progress(session.player().work()), m_seed(seed),
      m_stack(new QStackedLayout(this)), m_map(new MapView(m_progress, this)),
      m_round(new RoundView(appearance, this))
{
    m_stack->addWidget(m_map);
    m_stack->addWidget(m_round);
    connect(m_map, &MapView::lessonChosen, this, &LearnPage::openLesson);
    connect(m_round, &RoundView::backWanted, this, &LearnPage::showMap);
    connect(m_round, &RoundView::passed, this, &LearnPage::turned);
    connect(m_round, &RoundView::nextWanted, this, &LearnPage::goOn);
    connect(m_round, &RoundView::certificateWanted, this, [this, &session] {
        const Award award{session.who().name, m_round->run().lesson().game()};
        askToPrint(*this, session.settings(), certificatePrintout({award}));
    });
}

void LearnPage::openLesson(const Lesson& lesson)
{
    // A look at the map loses nothing. Practice has other mistakes each time.
    if (m_open != lesson || m_round->run().stage() == Stage::Passed
        || lesson.type == Lesson::Type::Practice)
        m_round->open(lesson, &m_progress, m_seed++);
    else
        m_round->refresh();
    m_open = lesson;
    if (findLesson(lesson.key))
        m_progress.setLastLesson(lesson.key);
    m_stack->setCurrentWidget(m_round);
    takeFocus();
    emit turned();
}

void LearnPage::showMap()
{
    m_stack->setCurrentWidget(m_map);
    takeFocus();
    emit turned();
}

void LearnPage::putOnTop(QWidget& banner)
{
    m_map->putOnTop(banner);
}

void LearnPage::setAssignedLessons(QList<Lesson> lessons)
{
    m_assigned = std::move(lessons);
    if (m_map->isVisible())
        takeFocus();
}

QString LearnPage::place() const
{
    const bool isInLesson =
        m_stack->currentWidget() == m_round && m_round->run().stage() != Stage::Passed;
    return QString::fromStdString(isInLesson ? m_round->run().lesson().key : "map");
}

void LearnPage::takeFocus()
{
    if (m_stack->currentWidget() == m_round)
        m_round->takeFocus();
    else
        m_map->takeFocus();
}

void LearnPage::goOn()
{
    const Lesson passed = m_round->run().lesson();
    const auto isOpen = [this](const Lesson& each) { return !m_progress.isDone(each.rewardKey()); };
    const auto assigned = std::ranges::find_if(m_assigned, isOpen);
    const std::optional<Lesson> next = nextLesson(m_progress.doneKeys(), passed.key);
    // The end of a course or of the set work is worth a look at the map, and its stickers.
    showMap();
    if (m_assigned.contains(passed)) {
        if (assigned != m_assigned.end())
            emit lessonWanted(*assigned);
    } else if (passed.type == Lesson::Type::Guided && next && next->game() == passed.game()) {
        openLesson(*next);
    }
}

} // namespace lastpick

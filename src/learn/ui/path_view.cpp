#include "learn/ui/path_view.h"

#include "learn/ui/course_card.h"
#include "learn/ui/work_shelf.h"
#include "ui_path_view.h"

namespace lastpick {

PathView::PathView(const Progress& progress, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PathView>()), m_progress(progress)
{
    m_ui->setupUi(this);
    m_ui->title->setLook(TextRole::Headline);
    m_ui->mistakeCount->setLook(TextRole::Title);
    m_ui->mistakeCount->setForegroundRole(QPalette::HighlightedText);
    m_ui->practiceTitle->setLook(TextRole::Title);
    m_ui->practiceLine->setForegroundRole(QPalette::PlaceholderText);
    for (const GameKind kind : frontGames) {
        auto* card = new CourseCard(kind, this);
        m_ui->courses->addWidget(card);
        connect(card, &CourseCard::lessonChosen, this, &PathView::lessonChosen);
    }
    setTabOrder(findChildren<LessonStop*>().last(), m_ui->practise);
    connect(m_ui->practise, &Button::clicked, this, &PathView::practiceChosen);
    connect(&progress.folder(), &DataFolder::changed, this, &PathView::present);
    present();
}

PathView::~PathView() = default;

void PathView::putOnTop(WorkShelf& shelf)
{
    m_ui->layout->insertWidget(0, &shelf);
    m_shelf = &shelf;
    connect(&shelf, &WorkShelf::changed, this, &PathView::present);
    present();
}

void PathView::takeFocus()
{
    const QList<LessonStop*> stops = findChildren<LessonStop*>();
    const auto next = std::ranges::find_if(stops, &LessonStop::isDefault);
    (next == stops.end() ? stops.first() : *next)->setFocus();
}

void PathView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    painter.fillRect(rect(), look.page);
    const QRect card = m_ui->practice->geometry();
    paintRounded(painter, insideFocusMark(card), 1.4 * look.radius(), look.card, look.line);
    const int side = std::min(look.em(3), card.height() - look.em(0.9));
    QRectF badge(0, 0, side, side);
    badge.moveCenter(QRectF(m_ui->mistakeCount->geometry()).center() + card.topLeft());
    paintPill(painter, badge, look.accent);
}

void PathView::resizeEvent(QResizeEvent* /*event*/)
{
    makeRoom();
}

void PathView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        present();
    }
    QWidget::changeEvent(event);
}

bool PathView::hasWork() const
{
    return m_shelf != nullptr && !m_shelf->isHidden();
}

void PathView::makeRoom()
{
    m_ui->title->setVisible(!hasWork());
    m_ui->practiceLine->setVisible(!hasWork() || height() >= theme().em(35));
}

void PathView::present()
{
    const std::vector<std::string> doneKeys = m_progress.doneKeys();
    makeRoom();
    // There is only ever one next step, and the teacher's comes first.
    const std::string nextKey =
        hasWork() ? std::string() : nextLesson(doneKeys).value_or(Lesson{}).key;
    for (LessonStop* stop : findChildren<LessonStop*>())
        stop->setSolved(m_progress.solvedIn(stop->lesson().key));
    for (CourseCard* card : findChildren<CourseCard*>())
        card->present(doneKeys, nextKey);
    const auto mistakes = static_cast<int>(m_progress.mistakes().kept.size());
    m_ui->mistakeCount->setNum(mistakes);
    m_ui->practiceLine->setText(
        mistakes == 0
            ? tr("When you miss a winning move in a game or a lesson, the table is kept here.")
            : tr("%n table(s) from your games and lessons to try again.", nullptr, mistakes));
    m_ui->practise->setAccessibleDescription(m_ui->practiceLine->text());
    m_ui->practise->setEnabled(mistakes > 0);
}

} // namespace lastpick

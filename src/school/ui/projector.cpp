#include "school/ui/projector.h"

#include "learn/puzzle_text.h"
#include "learn/ui/question_scenes.h"
#include "play/ui/game_view.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QShortcut>
#include <QStackedLayout>

namespace lastpick {

void Projector::open(const Position& table, QWidget& parent)
{
    auto* dialog = new QDialog(&parent);
    auto* view = new GameView(dialog);
    auto* projector = new Projector(table);
    projector->setParent(dialog);
    connect(projector, &Projector::finished, dialog, &QDialog::accept);
    // The table would keep this key for itself.
    new QShortcut(Qt::Key_Escape, dialog, dialog, &QDialog::reject);
    (new QStackedLayout(dialog))->addWidget(view);
    view->setController(*projector);
    dialog->setWindowTitle(PuzzleText::headline(projector->m_question));
    dialog->setGeometry(parent.window()->geometry());
    openDialog(dialog);
    view->takeFocus();
}

GameScene Projector::scene()
{
    GameScene scene = QuestionScenes::asking(m_question, Aid::None);
    scene.note = tr("To go first, make a move.");
    scene.mainActions = {{PuzzleText::starter(Side::Two), [this] { enter(Stage::Answered); }}};
    if (m_stage != Stage::Asking) {
        scene = m_stage == Stage::Shown ? QuestionScenes::solution(m_question, Aid::Groups)
                                        : QuestionScenes::verdict(m_question, m_answer, Aid::None);
        scene.mainActions = {{tr("Try again"), [this] { enter(Stage::Asking); }, Emphasis::Strong}};
    }
    if (m_stage != Stage::Shown)
        scene.rightActions = {{tr("Show me"), [this] { enter(Stage::Shown); }}};
    scene.leftActions = {{tr("Close"), [this] { emit finished(); }}};
    return scene;
}

void Projector::enter(Stage stage, const Answer& answer)
{
    m_stage = stage;
    m_answer = answer;
    emit positionReplaced();
    emit sceneChanged();
}

} // namespace lastpick

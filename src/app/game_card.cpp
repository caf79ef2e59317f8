#include "app/game_card.h"

#include "learn/lesson.h"
#include "nim/game_spec.h"
#include "play/ui/board/game_art.h"
#include "text/game_words.h"
#include "widgets/accessibility.h"
#include "widgets/button.h"
#include "widgets/label.h"
#include "widgets/painting.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace lastpick {
namespace {

/// Draws a game's sample table on its felt.
void paintSample(QPainter& painter, GameKind kind, const QRect& box)
{
    paintFelt(painter, box, artOf(kind).felt, theme().radius());
    const Position table{classicStart(kind).rules, artOf(kind).sample};
    const QRect room = box - QMargins(box.width(), box.height(), box.width(), box.height()) / 8;
    const BoardLayout layout = layOutBoard({.position = table, .start = table, .area = room});
    for (int row = 0; row < table.rowCount(); ++row) {
        for (int index = 0; index < table.piecesIn(row); ++index)
            paintPiece(painter, PieceLook::at(kind, row, index), layout.pieces[row][index]);
    }
}

} // namespace

GameCard::GameCard(GameKind kind, const Progress& progress, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_progress(progress), m_title(new Label(this)),
      m_rule(new Label(this)), m_play(new Button(this)), m_secret(new Button(this)),
      m_challenge(new Button(this))
{
    setAccessibleRole(*this, QAccessible::Grouping);
    setFocusProxy(m_play);
    m_title->setLook(TextRole::Headline);
    m_rule->setLook(TextRole::Body, 2);
    m_rule->setForegroundRole(QPalette::PlaceholderText);
    m_play->setDefault(true);
    m_secret->setVisible(!specOf(kind).chart().cells.empty());
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (Button* button : {m_play, m_secret, m_challenge})
        buttons->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    column->addWidget(m_title);
    column->addWidget(m_rule);
    column->addLayout(buttons);
    connect(m_play, &Button::clicked, this, &GameCard::playWanted);
    connect(m_secret, &Button::clicked, this, &GameCard::secretWanted);
    connect(m_challenge, &Button::clicked, this, &GameCard::challengeWanted);
    connect(&progress.folder(), &DataFolder::changed, this, &GameCard::present);
    present();
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const int margin = look.em(0.9);
    QPainter painter(this);
    paintRounded(painter, insideFocusMark(rect()), 1.4 * look.radius(), look.card, look.line);
    paintSample(painter, m_kind, {margin, margin, width() - 2 * margin, m_title->y() - 2 * margin});
    const int side = m_title->height();
    paintMark(painter, Mark::Star,
              QRect(m_title->geometry().right() - side, m_title->y(), side, side),
              hasStar() ? look.gold : look.line);
}

bool GameCard::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        present();
    if (event->type() == QEvent::Resize)
        layout()->setContentsMargins(QMargins(1, 1, 1, 1) * theme().em(1.4));
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto& click = dynamic_cast<const QMouseEvent&>(*event);
        const QRect picture(0, 0, width(), m_title->y());
        if (click.button() == Qt::LeftButton && picture.contains(click.pos()))
            emit playWanted();
    }
    return QWidget::event(event);
}

void GameCard::present()
{
    const GameWords& words = wordsOf(m_kind);
    m_title->setText(words.name());
    m_rule->setText(words.turnRule(classicStart(m_kind).rules));
    m_play->setPlainText(tr("Play"));
    m_secret->setPlainText(tr("Find the secret"));
    m_challenge->setPlainText(tr("Challenge"));
    setAccessibleName(words.name());
    setAccessibleDescription(hasStar() ? tr("Challenge won") : QString());
    update();
}

bool GameCard::hasStar() const
{
    return m_progress.isDone(courseOf(m_kind).back().rewardKey());
}

} // namespace lastpick

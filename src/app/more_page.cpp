#include "app/more_page.h"

#include "nim/game_spec.h"
#include "play/ui/board/game_art.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "widgets/accessibility.h"
#include "widgets/button.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace lastpick {
namespace {

/// Draws a game's sample position on its felt.
void paintSample(QPainter& painter, GameKind kind, const QRect& box)
{
    paintFelt(painter, box, artOf(kind).felt, theme().radius());
    const Position sample{classicStart(kind).rules, artOf(kind).sample};
    const QRect room = box - QMargins(box.width(), box.height(), box.width(), box.height()) / 8;
    const BoardLayout layout = layOutBoard({.position = sample, .start = sample, .area = room});
    for (int row = 0; row < sample.rowCount(); ++row) {
        for (int index = 0; index < sample.piecesIn(row); ++index)
            paintPiece(painter, PieceLook::at(kind, row, index), layout.pieces[row][index]);
    }
}

/// One game's pieces on its felt, with its name, its rule and the button that plays it.
class GameCard : public QWidget {
public:
    /// Makes the card, and has the page ask for its game.
    GameCard(GameKind kind, MorePage& page) : QWidget(&page), m_kind(kind)
    {
        setAccessibleRole(*this, QAccessible::Grouping);
        m_title->setLook(TextRole::Headline);
        m_rule->setLook(TextRole::Body, 2);
        m_rule->setForegroundRole(QPalette::PlaceholderText);
        m_play->setObjectName(keyOf(kind));
        m_play->setDefault(true);
        auto* column = new QVBoxLayout(this);
        column->addStretch();
        for (QWidget* widget : QWidgetList{m_title, m_rule, m_play})
            column->addWidget(widget);
        connect(m_play, &Button::clicked, &page, [&page, kind] { emit page.gameWanted(kind); });
    }

protected:
    /// Draws the card and its picture.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const int margin = theme().em(0.9);
        QPainter painter(this);
        paintCard(painter, rect());
        paintSample(painter, m_kind,
                    {margin, margin, width() - 2 * margin, m_title->y() - 2 * margin});
    }

    /// Takes a click on the card as one on its button.
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
            m_play->click();
    }

    /// Follows a new language or size.
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Polish) {
            const GameWords& words = wordsOf(m_kind);
            setAccessibleName(words.name());
            m_title->setText(words.name());
            m_rule->setText(words.turnRule(classicStart(m_kind).rules));
            m_play->setPlainText(MorePage::tr("Play"));
        }
        if (event->type() == QEvent::Resize)
            layout()->setContentsMargins(QMargins(1, 1, 1, 1) * theme().em(1.4));
        return QWidget::event(event);
    }

private:
    GameKind m_kind;
    Label* m_title = new Label(this);
    Label* m_rule = new Label(this);
    Button* m_play = new Button(this);
};

} // namespace

MorePage::MorePage(QWidget* parent) : Page(parent), m_title(new Label(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    m_title->setLook(TextRole::Headline);
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addLayout(row, 1);
    for (const GameKind kind : moreGames)
        row->addWidget(new GameCard(kind, *this), 1);
}

void MorePage::takeFocus()
{
    findChild<Button*>()->setFocus();
}

bool MorePage::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Polish)
        m_title->setText(tr("New games, new secrets"));
    if (event->type() == QEvent::Resize)
        layout()->setContentsMargins(QMargins(1, 1, 1, 1) * theme().em(1.2));
    return Page::event(event);
}

} // namespace lastpick

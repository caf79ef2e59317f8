#include "play/ui/results_chart.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/marks.h"
#include "widgets/painting.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int gamesCharted = 30;
constexpr int fewestPlaces = 10; ///< So that a short curve has room to grow.

} // namespace

ResultsChart::ResultsChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Winning moves that you found, game by game"));
}

void ResultsChart::setGames(std::vector<Result> games)
{
    std::erase_if(games, [](const Result& game) { return game.accuracy.winnable == 0; });
    if (games.size() > gamesCharted)
        games.erase(games.begin(), games.end() - gamesCharted);
    m_games = std::move(games);
    QStringList words;
    for (const Result& game : m_games) {
        //: %1 is the percentage of winning moves that were found.
        words << (game.outcome == Outcome::Won ? tr("won with %1") : tr("lost with %1"))
                     .arg(RulesText::percentage(game.accuracy.percentage()));
    }
    //: For screen readers. %1 is a list such as "won with 100% and lost with 50%".
    setAccessibleDescription(words.isEmpty() ? tr("Your games will make a curve here.")
                                             : tr("Oldest first: %1.").arg(RulesText::list(words)));
    update();
}

void ResultsChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const QRectF card = insideFocusMark(rect());
    QPainter painter(this);
    paintRounded(painter, card, look.radius(), look.card, look.line);
    const QRectF title(card.left() + look.unit, card.top(), card.width() - look.em(2),
                       look.em(2.6));
    paintText(painter, title, accessibleName(),
              {TextRole::Strong, look.softText, Qt::AlignLeft | Qt::AlignVCenter});
    const QRectF plot = card.adjusted(look.em(4.5), look.em(3.4), -look.unit, -look.em(1.4));
    if (m_games.empty()) {
        paintText(painter, card, accessibleDescription(), {TextRole::Body, look.softText});
        return;
    }
    for (const int percent : {0, 100}) {
        const qreal level = plot.bottom() - plot.height() * percent / 100;
        painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), look.line);
        paintText(painter, {card.left(), level - look.unit, 4.0 * look.unit, 2.0 * look.unit},
                  RulesText::percentage(percent),
                  {TextRole::Small, look.softText, Qt::AlignRight | Qt::AlignVCenter});
    }
    paintCurve(painter, plot);
}

void ResultsChart::paintCurve(QPainter& painter, const QRectF& plot) const
{
    const Theme& look = theme();
    const qreal step = plot.width() / std::max(fewestPlaces, static_cast<int>(m_games.size()));
    QPolygonF curve;
    for (const Result& game : m_games)
        curve << QPointF(plot.left() + (static_cast<int>(curve.size()) + 0.5) * step,
                         plot.bottom()
                             - plot.height() * game.accuracy.percentage().value_or(0) / 100);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.softText, 1.5 * look.stroke()));
    painter.drawPolyline(curve);
    for (int game = 0; game < curve.size(); ++game) {
        const bool isWon = m_games[game].outcome == Outcome::Won;
        const qreal side = std::min(step, 1.6 * look.unit) * (isWon ? 1 : 0.7);
        const QRectF disc(curve[game] - QPointF(side, side) / 2, QSizeF(side, side));
        paintPill(painter, disc, isWon ? look.accent : look.card,
                  isWon ? look.accent : look.softText);
        if (isWon)
            paintMark(painter, Mark::Tick, insideFocusMark(disc), look.onAccent);
    }
}

} // namespace lastpick

#include "play/ui/score_charts.h"

#include "text/keys.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int gamesCharted = 30;
constexpr int fewestPlaces = 10; ///< So that a short curve has room to grow.

/// Draws a robot: glum and with a medal if it has been beaten, and otherwise pale.
void paintCollectedRobot(QPainter& painter, const QRectF& box, Level level, const Tally& tally)
{
    const PainterState state(painter);
    fitDesign(painter, {120, 110}, box);
    const QRectF face(-50, -45, 100, 100);
    Avatar robot{faceOf(level)};
    robot.mood = tally.won > 0 ? Mood::Lost : Mood::Calm;
    paintAvatar(painter, robot, face);
    if (tally.won > 0) {
        paintPill(painter, {26, -53, 34, 34}, theme().gold);
        paintMark(painter, Mark::Tick, {30, -49, 26, 26}, theme().onGold);
    } else {
        painter.setOpacity(0.55);
        painter.fillRect(face, theme().card);
    }
}

/// Draws both sides' wins over a bar, or an invitation before the first game.
void paintScore(QPainter& painter, const QRectF& box, const Tally& tally)
{
    const Theme& look = theme();
    const qreal step = box.height() / 6;
    if (tally.played() == 0) {
        const QRectF pill = box.adjusted(box.width() / 7, step, -box.width() / 7, -step);
        paintPill(painter, pill, look.card, look.softText);
        paintText(painter, pill, ScoreCharts::tr("Play"), {TextRole::Strong, look.text});
        return;
    }
    paintText(painter, box.adjusted(0, 0, 0, -1.5 * step),
              QStringLiteral("%L1 : %L2").arg(tally.won).arg(tally.lost),
              {TextRole::Headline, look.text});
    QRectF bar = box.adjusted(step, 5 * step, -step, 0);
    paintPill(painter, bar, look.line);
    bar.setWidth(std::max(step, bar.width() * tally.won / tally.played()));
    if (tally.won > 0)
        paintPill(painter, bar, look.accent);
}

/// Draws the card of the ring, with the totals below it.
void paintWinRing(QPainter& painter, const QRectF& box, const Tally& tally, const QString& totals)
{
    const Theme& look = theme();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = paintCard(painter, box);
    const QRectF line(card.left() + look.unit, card.bottom() - look.em(3.2),
                      card.width() - look.em(2), look.em(2.4));
    paintText(painter, line, totals, {TextRole::Title, look.text});

    const qreal side = 0.72 * std::min(card.width(), line.top() - card.top());
    QRectF ring(0, 0, side, side);
    ring.moveCenter({card.center().x(), (card.top() + line.top()) / 2 + side / 20});
    painter.setPen(QPen(look.line, side / 7));
    painter.drawEllipse(ring);
    painter.setPen(QPen(look.accent, side / 7, Qt::SolidLine, Qt::FlatCap));
    constexpr int wholeTurn = 360 * 16;
    painter.drawArc(ring, wholeTurn / 4, -qRound(wholeTurn * tally.percentage().value_or(0) / 100));
    paintCount(painter, ring.adjusted(side / 7, side / 4, -side / 7, -side / 4),
               RulesText::percentage(tally.percentage()), look.text);
}

/// Draws the line through some games, and a disc on each.
void paintCurve(QPainter& painter, const QRectF& plot, const std::vector<Result>& games)
{
    const Theme& look = theme();
    const qreal step = plot.width() / std::max(fewestPlaces, static_cast<int>(games.size()));
    QPolygonF curve;
    for (const Result& game : games)
        curve << QPointF(plot.left() + (static_cast<int>(curve.size()) + 0.5) * step,
                         plot.bottom()
                             - plot.height() * game.accuracy.percentage().value_or(0) / 100);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.softText, 1.5 * look.stroke()));
    painter.drawPolyline(curve);
    for (int game = 0; game < curve.size(); ++game) {
        const bool isWon = games[game].outcome == Outcome::Won;
        const qreal side = std::min(step, 1.6 * look.unit) * (isWon ? 1 : 0.7);
        const QRectF disc(curve[game] - QPointF(side, side) / 2, QSizeF(side, side));
        paintPill(painter, disc, isWon ? look.accent : look.card,
                  isWon ? look.accent : look.softText);
        if (isWon)
            paintMark(painter, Mark::Tick, insideFocusMark(disc), look.onAccent);
    }
}

/// Draws the card of the curve, with its headline and its scale. Without games it shows the line.
void paintCurveCard(QPainter& painter, const QRectF& box, const std::vector<Result>& games,
                    const Message& words)
{
    const Theme& look = theme();
    const QRectF card = paintCard(painter, box);
    const QRectF title(card.left() + look.unit, card.top(), card.width() - look.em(2),
                       look.em(2.6));
    paintText(painter, title, words.headline,
              {TextRole::Strong, look.softText, Qt::AlignLeft | Qt::AlignVCenter});
    const QRectF plot = card.adjusted(look.em(4.5), look.em(3.4), -look.unit, -look.em(1.4));
    if (games.empty()) {
        paintText(painter, card, words.line, {TextRole::Body, look.softText});
        return;
    }
    for (const int percent : {0, 100}) {
        const qreal level = plot.bottom() - plot.height() * percent / 100;
        painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), look.line);
        paintText(painter, {card.left(), level - look.unit, 4.0 * look.unit, 2.0 * look.unit},
                  RulesText::percentage(percent),
                  {TextRole::Small, look.softText, Qt::AlignRight | Qt::AlignVCenter});
    }
    paintCurve(painter, plot, games);
}

} // namespace

void ScoreCharts::showRing(Canvas& canvas, const Tally& tally)
{
    //: The games that each side has won.
    const QString totals = tally.played() > 0
                               ? tr("You %L1, the robots %L2").arg(tally.won).arg(tally.lost)
                               : tr("No games played yet");
    const QString share = tr("%1 won").arg(RulesText::percentage(tally.percentage()));
    setAccessibleRole(canvas, QAccessible::Chart);
    canvas.setAccessibleName(SpokenText::titled(totals, tally.played() > 0 ? share : QString()));
    canvas.present(
        [=](QPainter& painter, const QRectF& box) { paintWinRing(painter, box, tally, totals); },
        {});
}

void ScoreCharts::showCurve(Canvas& canvas, std::vector<Result> games)
{
    std::erase_if(games, [](const Result& game) { return game.accuracy.winnable == 0; });
    if (games.size() > gamesCharted)
        games.erase(games.begin(), games.end() - gamesCharted);
    QStringList results;
    for (const Result& game : games) {
        //: %1 is the percentage of winning moves that were found.
        results << (game.outcome == Outcome::Won ? tr("won with %1") : tr("lost with %1"))
                       .arg(RulesText::percentage(game.accuracy.percentage()));
    }
    //: For screen readers. %1 is a list such as "won with 100% and lost with 50%".
    const QString spoken = tr("Oldest first: %1.").arg(RulesText::list(results));
    const Message words{tr("Winning moves that you found, game by game"),
                        games.empty() ? tr("Your games will make a curve here.") : spoken};
    setAccessibleRole(canvas, QAccessible::Chart);
    canvas.setAccessibleName(words.headline);
    canvas.setAccessibleDescription(words.line);
    canvas.present(
        [=](QPainter& painter, const QRectF& box) { paintCurveCard(painter, box, games, words); },
        {});
}

std::vector<Card> ScoreCharts::robotCards(const Scores& scores, std::optional<GameKind> kind,
                                          const std::function<void(Level)>& play)
{
    std::vector<Card> cards;
    for (const Level level : levels) {
        const Tally tally = scores.tally({kind, level});
        Card card{{keyOf(level) + "Card", RulesText::levelName(level)}};
        if (play)
            card.action.run = [play, level] { play(level); };
        //: The games against one robot.
        card.line = tally.played() > 0
                        ? tr("You won %L1 and lost %L2.").arg(tally.won).arg(tally.lost)
                        : tr("Not played yet.");
        card.picture = [level, tally](QPainter& painter, const QRectF& box) {
            paintCollectedRobot(painter, box, level, tally);
        };
        card.figures = [tally, invites = play != nullptr](QPainter& painter, const QRectF& box) {
            if (invites || tally.played() > 0)
                paintScore(painter, box, tally);
        };
        cards.push_back(card);
    }
    return cards;
}

} // namespace lastpick

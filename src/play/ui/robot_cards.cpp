#include "play/ui/robot_cards.h"

#include "text/rules_text.h"

namespace lastpick {
namespace {

/// Draws a robot: glum and with a medal if it has been beaten, and otherwise pale.
void paintCollectedRobot(QPainter& painter, const QRectF& box, Level level, const Tally& tally)
{
    const PainterState state(painter);
    fitDesign(painter, {120, 110}, box);
    const QRectF face(-50, -45, 100, 100);
    Avatar robot{characterOf(level)};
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

} // namespace

std::vector<Card> RobotCards::of(const Scores& scores, std::optional<GameKind> kind,
                                 const std::function<void(Level)>& play)
{
    std::vector<Card> cards;
    for (const Level level : levels) {
        const Tally tally = scores.tally({kind, level});
        cards.push_back(
            {{RulesText::levelName(level), [play, level] { play(level); }},
             spoken(tally),
             [level, tally](QPainter& painter, const QRectF& box) {
                 paintCollectedRobot(painter, box, level, tally);
             },
             [tally](QPainter& painter, const QRectF& box) { paintScore(painter, box, tally); }});
        if (!play)
            cards.back().action.run = nullptr;
        if (!play && tally.played() == 0)
            cards.back().figures = [](QPainter& /*painter*/, const QRectF& /*box*/) {};
    }
    return cards;
}

QString RobotCards::spoken(const Tally& tally)
{
    if (tally.played() == 0)
        return tr("Not played yet.");
    //: The games against one robot.
    return tr("You won %L1 and lost %L2.").arg(tally.won).arg(tally.lost);
}

void RobotCards::paintScore(QPainter& painter, const QRectF& box, const Tally& tally)
{
    const Theme& look = theme();
    const qreal step = box.height() / 6;
    if (tally.played() == 0) {
        const QRectF pill = box.adjusted(box.width() / 7, step, -box.width() / 7, -step);
        paintPill(painter, pill, look.card, look.softText);
        paintText(painter, pill, tr("Play"), {TextRole::Strong, look.text});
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

} // namespace lastpick

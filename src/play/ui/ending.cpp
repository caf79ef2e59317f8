#include "play/ui/ending.h"

#include "learn/lesson.h"
#include "nim/review.h"
#include "play/ui/board/game_art.h"
#include "play/ui/score_charts.h"
#include "text/rules_text.h"
#include "widgets/cage.h"
#include "widgets/painting.h"

#include <algorithm>

namespace lastpick {
namespace {

/// A game's felt, and on it a design of 170 by 120 about the origin.
Drawing onFeltOf(GameKind kind, const std::function<void(QPainter&)>& design)
{
    return [kind, design](QPainter& painter, const QRectF& box) {
        const PainterState state(painter);
        paintFelt(painter, box.toRect(), artOf(kind).felt, 0.7 * theme().radius());
        fitDesign(painter, {170, 120}, box);
        design(painter);
    };
}

} // namespace

bool Ending::isFirstWin() const
{
    const std::optional<Result> result = m_model.match().result();
    const auto isThisWin = [&](const Result& counted) {
        return counted.gameId == result->gameId && counted.outcome == Outcome::Won;
    };
    return result && result->outcome == Outcome::Won && tallyAgainst(result->level).won == 1
           && std::ranges::any_of(m_player.scoreboard().scores().recent, isThisWin);
}

void Ending::addTo(GameScene& scene, const Ways& ways) const
{
    scene.mainActions = {
        {tr("Play again"), [model = &m_model] { model->playAgain(); }, Emphasis::Strong},
        {tr("Review"), ways.review}};
    const std::optional<Result> result = m_model.match().result();
    if (isFirstWin())
        celebrate(scene);
    else if (result && result->outcome == Outcome::Lost)
        openDoors(scene, ways);
    if (!scene.cards.empty())
        scene.middle = Middle::Panel;
}

Action Ending::otherStarter() const
{
    Setup setup{m_model.match().game.start(), m_model.match().lineup};
    setup.lineup.first = otherSide(setup.lineup.first);
    return {setup.lineup.first == Side::One ? tr("Go first this time") : tr("Go second this time"),
            [model = &m_model, setup] { model->load(beginMatch(setup)); }};
}

void Ending::openDoors(GameScene& scene, const Ways& ways) const
{
    const Match& match = m_model.match();
    const GameKind kind = match.kind();
    if (const std::optional<std::string> lesson = lessonToOffer()) {
        scene.subline = tr("This game has a secret. You can learn it.");
        scene.cards.push_back({{tr("Learn the secret"), [ways, key = *lesson] { ways.learn(key); }},
                               tr("Step by step"),
                               secretDoor(kind)});
    }
    if (peoplesMistakes(match.game, match.lineup).empty()) {
        scene.cards.push_back({otherStarter(), tr("You began in a trap"), starterDoor(kind)});
    } else {
        scene.cards.push_back(
            {{tr("See where you slipped"), ways.review}, tr("You could have won"), slipDoor(kind)});
        scene.mainActions.pop_back(); // The door is the review.
    }
    if (const std::optional<Level> level = easierRobot())
        scene.cards.push_back(
            {gameAgainst(*level), tr("An easier robot"), robotDoor(kind, *level)});
    scene.cards.front().action.emphasis = Emphasis::Strong;
    scene.mainActions.front().emphasis = Emphasis::Plain;
}

void Ending::celebrate(GameScene& scene) const
{
    const Level beaten = m_model.match().lineup.two.level.value_or(Level::Perfect);
    //: %1 is a robot's name.
    scene.note = tr("You beat %1 for the first time!").arg(RulesText::levelName(beaten));
    scene.tone = Tone::Done;
    // They lie where the player has just been clicking, so they are only to be looked at.
    scene.cards = RobotCards::of(m_player.scoreboard().scores(), m_model.kind(), {});
    scene.cards.at(static_cast<std::size_t>(beaten)).action.emphasis = Emphasis::Strong;
    for (const Level level : levels) {
        if (level > beaten && tallyAgainst(level).won == 0) {
            scene.mainActions.front().emphasis = Emphasis::Plain;
            scene.mainActions.insert(scene.mainActions.begin(), gameAgainst(level));
            scene.mainActions.front().emphasis = Emphasis::Strong;
            return;
        }
    }
}

std::optional<std::string> Ending::lessonToOffer() const
{
    if (tallyAgainst(Level::Perfect).wonWithoutHelp > 0)
        return std::nullopt;
    for (const Lesson& lesson : allLessons()) {
        if (lesson.kind() == m_model.kind() && !m_player.progress().isDone(lesson.key))
            return lesson.key;
    }
    return std::nullopt;
}

std::optional<Level> Ending::easierRobot() const
{
    const std::optional<Level> level = m_model.match().lineup.two.level;
    if (level == Level::Random || tallyAgainst(level).won > 0)
        return std::nullopt;
    if (level == Level::Casual)
        return Level::Random;
    return level == Level::Perfect && tallyAgainst(Level::Casual).won > 0 ? Level::Sharp
                                                                          : Level::Casual;
}

Action Ending::gameAgainst(Level level) const
{
    //: %1 is a robot's name.
    return {tr("Play %1").arg(RulesText::levelName(level)),
            [model = &m_model, level] { model->playAgainst(level); }};
}

Tally Ending::tallyAgainst(std::optional<Level> level) const
{
    return m_player.scoreboard().scores().tally({m_model.kind(), level});
}

Drawing secretDoor(GameKind kind)
{
    return onFeltOf(kind, [kind](QPainter& painter) {
        // Tall pieces stand side by side, and wide ones lie above each other.
        const bool isTall = artOf(kind).design.height() > artOf(kind).design.width();
        for (int index = 0; index < 3; ++index)
            paintPiece(painter, PieceLook::at(kind, index % 2, index),
                       isTall ? QRectF(-68 + 30 * index, -42, 30, 84)
                              : QRectF(-62, -48 + 32 * index, 70, 32));
        QFont font = theme().font(TextRole::Headline);
        font.setPixelSize(80);
        painter.setFont(font);
        painter.setPen(theme().gold);
        painter.drawText(QRectF(20, -60, 56, 120), Qt::AlignCenter, QStringLiteral("?"));
    });
}

Drawing slipDoor(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintPill(painter, {-40, -40, 80, 80}, theme().trap);
        paintMark(painter, Mark::Exclamation, {-32, -32, 64, 64}, theme().onGold);
    });
}

Drawing starterDoor(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintCage(painter, {-50, -50, 100, 100}, theme().gold);
    });
}

Drawing robotDoor(GameKind kind, Level level)
{
    return onFeltOf(kind, [level](QPainter& painter) {
        paintAvatar(painter, {faceOf(level)}, {-50, -50, 100, 100});
    });
}

} // namespace lastpick

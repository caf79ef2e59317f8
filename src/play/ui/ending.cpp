#include "play/ui/ending.h"

#include "nim/match.h"
#include "play/ui/board/game_art.h"
#include "play/ui/score_charts.h"
#include "text/rules_text.h"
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

/// The picture for learning the secret: three of the game's pieces, and a question mark.
Drawing secretPicture(GameKind kind)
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

/// The picture for seeing one's slip: the review's mark of a mistake.
Drawing slipPicture(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintPill(painter, {-40, -40, 80, 80}, theme().trap);
        paintMark(painter, Mark::Exclamation, {-32, -32, 64, 64}, theme().onGold);
    });
}

/// The picture for changing who starts: the mark of a trap.
Drawing starterPicture(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintCage(painter, {-50, -50, 100, 100}, theme().gold);
    });
}

/// The picture for playing another robot: its face.
Drawing robotPicture(GameKind kind, Level level)
{
    return onFeltOf(kind, [level](QPainter& painter) {
        paintAvatar(painter, {faceOf(level)}, {-50, -50, 100, 100});
    });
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

void Ending::addTo(GameScene& scene, const Links& links) const
{
    scene.mainActions = {Action{"playAgain", tr("Play again"),
                                [model = &m_model] { model->playAgain(); }, Emphasis::Strong},
                         Action{"review", tr("Review"), links.review}};
    const std::optional<Result> result = m_model.match().result();
    if (isFirstWin())
        addFirstWin(scene);
    else if (result && result->outcome == Outcome::Lost)
        addNextSteps(scene, links);
    if (!scene.cards.empty())
        scene.middle = Middle::Panel;
}

Action Ending::otherStarter() const
{
    Setup setup{m_model.match().game.start(), m_model.match().lineup};
    setup.lineup.first = otherSide(setup.lineup.first);
    return {"otherStarter",
            setup.lineup.first == Side::One ? tr("Go first this time") : tr("Go second this time"),
            [model = &m_model, setup] { model->load(beginMatch(setup)); }};
}

void Ending::addNextSteps(GameScene& scene, const Links& links) const
{
    const Match& match = m_model.match();
    const GameKind kind = match.kind();
    if (links.learn && tallyAgainst(Level::Perfect).wonWithoutHelp == 0) {
        scene.subline = tr("This game has a secret. You can learn it.");
        scene.cards.push_back({{"learnSecret", tr("Learn the secret"), links.learn},
                               secretPicture(kind),
                               tr("Step by step")});
    }
    if (peoplesMistakes(match.game, match.lineup).empty()) {
        scene.cards.push_back({otherStarter(), starterPicture(kind), tr("You began in a trap")});
    } else {
        scene.cards.push_back({{"seeSlip", tr("See where you slipped"), links.review},
                               slipPicture(kind),
                               tr("You could have won")});
        scene.mainActions.pop_back(); // The card is the way to the review.
    }
    if (const std::optional<Level> level = easierRobot())
        scene.cards.push_back(
            {gameAgainst(*level), robotPicture(kind, *level), tr("An easier robot")});
    scene.cards.front().action.emphasis = Emphasis::Strong;
    scene.mainActions.front().emphasis = Emphasis::Plain;
}

void Ending::addFirstWin(GameScene& scene) const
{
    const Level beaten = m_model.match().lineup.two.level.value_or(Level::Perfect);
    //: %1 is a robot's name.
    scene.note = tr("You beat %1 for the first time!").arg(RulesText::levelName(beaten));
    scene.tone = Tone::Done;
    // They lie where the player has just been clicking, so they are only to be looked at.
    scene.cards = ScoreCharts::robotCards(m_player.scoreboard().scores(), m_model.kind(), {});
    scene.cards.at(rankOf(beaten)).action.emphasis = Emphasis::Strong;
    for (const Level level : levels) {
        if (rankOf(level) > rankOf(beaten) && tallyAgainst(level).won == 0) {
            scene.mainActions.front().emphasis = Emphasis::Plain;
            scene.mainActions.insert(scene.mainActions.begin(), gameAgainst(level));
            scene.mainActions.front().emphasis = Emphasis::Strong;
            return;
        }
    }
}

std::optional<Level> Ending::easierRobot() const
{
    const Level level = m_model.match().lineup.two.level.value_or(levels.front());
    if (level == levels.front() || tallyAgainst(level).won > 0)
        return std::nullopt;
    // The weakest robot teaches little, so it is offered only where no other is easier.
    int rank = std::min(1, rankOf(level) - 1);
    while (rank + 1 < rankOf(level) && tallyAgainst(levels.at(rank)).won > 0)
        ++rank;
    return levels.at(rank);
}

Action Ending::gameAgainst(Level level) const
{
    //: %1 is a robot's name.
    return {"playRobot", tr("Play %1").arg(RulesText::levelName(level)),
            [model = &m_model, level] { model->playAgainst(level); }};
}

Tally Ending::tallyAgainst(std::optional<Level> level) const
{
    return m_player.scoreboard().scores().tally({m_model.kind(), level});
}

} // namespace lastpick

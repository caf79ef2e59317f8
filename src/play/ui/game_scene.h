#pragma once

#include "nim/setup.h"
#include "play/ui/board/board_layout.h"
#include "text/rules_text.h"
#include "widgets/button.h"
#include "widgets/painting.h"

#include <QObject>

#include <functional>

namespace lastpick {

/// How much a button stands out.
enum class Emphasis { Plain, Strong };

/// What kind of thing a note says. All but a plain one stand on a card.
enum class Tone { Plain, Teaching, Right, Wrong, Done };

/// A button at the edge of a GameView.
struct Action {
    QString name; ///< The button's object name, which is the same in every language.
    QString text;
    std::function<void()> run; ///< Empty for a button that is disabled now.
    Emphasis emphasis = Emphasis::Plain;
    QuickClicks quickClicks = QuickClicks::One;
};

/// A button with a picture.
struct Card {
    Action action; ///< Its text is the card's title, and a strong card has a golden ring.
    Drawing picture;
    QString line;    ///< A few words under the title.
    Drawing figures; ///< If there is one, it stands for the line, which is then only spoken.
};

/// Whether a seat has the golden ring: for the player to move, and at the end for the winner.
enum class Highlight { Off, On };

/// The player shown on one side of the view. A seat without a name is empty, and not drawn.
struct SeatScene {
    QString name;
    QString detail;
    Avatar avatar;
    Highlight highlight = Highlight::Off;
    std::function<void()> change; ///< What a click does, if someone else can be seated here.
    bool isTrapped = false;       ///< Whether a cage stands over the face.
};

/// One move in the history, or the start.
struct HistoryStep {
    std::optional<Avatar> mover;
    QString text;
    QString spoken; ///< All of it as sentences, for screen readers and the tooltip.
    Mark verdict = Mark::None;
    QString brief; ///< Stands for the text where the steps are many.
};

/// The moves so far, shown under the pieces.
struct HistoryScene {
    std::vector<HistoryStep> steps;
    std::optional<int> selected;
    std::function<void(int step)> choose; ///< Empty while steps cannot be chosen.
};

/// What fills the middle of the view. The panel is the scene's cards, or a widget of the page's
/// own, such as a chart.
enum class Middle { Pieces, Panel, Both };

/// All that a GameView shows, from top to bottom.
struct GameScene {
    QString headline;
    QString subline;
    SeatScene leftSeat;
    SeatScene rightSeat;
    Middle middle = Middle::Pieces;
    BoardScene board; ///< Its game chooses the felt, even when only the panel shows.
    std::vector<Card> cards;
    QString note;  ///< The one thing to take in, in about twelve words.
    QString aside; ///< What else is worth knowing, in small letters under it.
    Tone tone = Tone::Plain;
    std::optional<Avatar> speaker; ///< Who says the note, in a bubble.
    HistoryScene history;
    std::vector<Action> leftActions;
    std::vector<Action> mainActions; ///< Without any, or with pieces in the hand, End turn is here.
    std::vector<Action> rightActions;

    /// The seat of a side. Side One sits on the left.
    [[nodiscard]] SeatScene& seatOn(Side side) { return side == Side::One ? leftSeat : rightSeat; }

    /// Puts advice on the card that teaches.
    void teach(const Message& advice)
    {
        note = advice.headline;
        aside = advice.line;
        tone = Tone::Teaching;
    }

    /// Whether a button leads on, because there are no pieces to take.
    [[nodiscard]] bool waitsForAButton() const
    {
        return middle == Middle::Panel || (!board.isPlayable() && !mainActions.empty());
    }
};

/// Whether a person can see a controller's scene.
enum class Visibility { Hidden, Shown };

/// Decides what a GameView shows and what a move in it means. Each page has one or more.
class GameController : public QObject {
    Q_OBJECT

public:
    /// The scene for the present state, in the current language.
    [[nodiscard]] virtual GameScene scene() = 0;
    /// Takes a whole move, which is legal in the scene's position.
    virtual void play(const Move& move) = 0;

signals:
    /// scene() would now give something else.
    void sceneChanged();
    /// Another position is shown, so the hand must be emptied.
    void positionReplaced();
    /// A person has beaten Perfect, which is worth confetti.
    void celebrationDue();
    /// The view has begun or ceased to show this controller.
    void visibilityChanged(lastpick::Visibility visibility);
};

} // namespace lastpick

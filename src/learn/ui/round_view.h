#pragma once

#include "learn/ui/round_overlay.h"
#include "play/ui/game_scene.h"
#include "widgets/appearance.h"
#include "widgets/felt_widget.h"

#include <QTimer>

#include <memory>

namespace lastpick {

class Confetti;
class Label;
class PictureButton;

/// The felt on which any lesson is played. It shows a LessonRun, and turns clicks and keys into
/// calls on it.
class RoundView : public FeltWidget {
    Q_OBJECT

public:
    /// A view that shows nothing until a lesson is opened.
    RoundView(const Appearance& appearance, QWidget* parent);

    /// Plays a lesson, and keeps the work in a player's progress. Given none, it stores nothing.
    void open(const Lesson& lesson, Progress* progress, Seed seed);
    /// Says what the way back is called. By default, it is the map.
    void setBackText(LazyText text) { m_backText = std::move(text); }
    /// The lesson being played. One must have been opened.
    [[nodiscard]] LessonRun& run() const { return *m_run; }
    /// Shows the open lesson again, with the player's present animal.
    void refresh() { present({}, Motion::Off); }
    /// Gives the keyboard to whatever the player would use next.
    void takeFocus();

signals:
    /// The player has won the last star.
    void passed();
    /// The player wants to go on from the trophy.
    void nextWanted();
    /// The player wants the certificate of the Challenge that they have just won.
    void certificateWanted();
    /// The player wants to leave.
    void backWanted();

protected:
    /// Draws the felt and the lanes.
    void paintEvent(QPaintEvent* event) override;
    /// Lays the parts out.
    void resizeEvent(QResizeEvent* event) override;
    /// Tells screen readers the state of the round.
    void showEvent(QShowEvent* event) override;
    /// Takes a click on the animal or the robot as the answer to "Who starts?".
    void mousePressEvent(QMouseEvent* event) override;
    /// Enter leads on, Esc puts the hand back, and a digit makes a whole move.
    void keyPressEvent(QKeyEvent* event) override;
    /// Follows a new language or font.
    void changeEvent(QEvent* event) override;

private:
    /// The player's animal.
    [[nodiscard]] Animal animal() const { return m_progress ? m_progress->animal() : Animal::Fox; }
    /// Acts out the run's latest step, and plans the robot's move.
    void followRun();
    /// Shows the run as it stands, with some pieces in flight.
    void present(std::vector<Flight> flights, Motion motion);
    /// What the board is to show.
    [[nodiscard]] BoardScene boardScene() const;
    /// The board's pieces beyond those of a position, as flights to a side.
    [[nodiscard]] std::vector<Flight> flightsBeyond(const Position& position, Side taker) const;
    /// The buttons for the hand, the trophy or the run's commands.
    [[nodiscard]] std::vector<Card> buttonCards();
    /// The button for one of the run's commands.
    [[nodiscard]] Card cardOf(Command command);
    /// Brings all that depends on the hand up to date.
    void showHand();
    /// Puts the parts in their places.
    void layOut();
    /// Reacts to a piece being taken or put back.
    void followHand();
    /// Reacts to an attempt on the pieces that is no move now.
    void refuse(const QString& reason);
    /// Does what Enter means at this stage.
    void pressEnter();

    const Appearance& m_appearance;
    Progress* m_progress = nullptr;
    std::unique_ptr<LessonRun> m_run;
    LazyText m_backText;
    Label* m_headline;
    Label* m_line;
    Board* m_board;
    TrapStrip* m_strip;
    std::array<PictureButton*, 2> m_buttons;
    PictureButton* m_back;
    RoundOverlay* m_overlay;
    Confetti* m_confetti;
    QTimer m_robotsPause{this};
};

/// Opens a round from a position for a whole class, in a dialog that covers its parent and so the
/// names of those who are stuck. It stores nothing.
void openProjector(const Position& start, const Appearance& appearance, QWidget& parent);

} // namespace lastpick

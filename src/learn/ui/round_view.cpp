#include "learn/ui/round_view.h"

#include "learn/round_text.h"
#include "learn/ui/learn_art.h"
#include "learn/ui/picture_button.h"
#include "nim/game_spec.h"
#include "play/ui/confetti.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/label.h"
#include "widgets/painting.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QStackedLayout>

#include <cstdlib>

namespace lastpick {
namespace {

using namespace std::chrono_literals;

constexpr auto robotsPause = 900ms;
/// Long enough to see the cage drop, and to enjoy it.
constexpr auto cagedRobotsPause = 1600ms;

/// A mark as a button's picture.
Drawing markIn(Mark mark, const QColor& colour)
{
    return [=](QPainter& painter, const QRectF& box) {
        paintMark(painter, mark, box - QMarginsF(1, 1, 1, 1) * box.width() / 7, colour);
    };
}

/// Arrowheads that point to the left, as a button's picture. The boxes lie in a square of 24.
Drawing backArrows(const QList<QRectF>& heads, const QColor& colour)
{
    return [=](QPainter& painter, const QRectF& box) {
        const PainterState state(painter);
        fitDesign(painter, {24, 24}, box);
        painter.scale(-1, 1);
        for (const QRectF& head : heads)
            paintMark(painter, Mark::Play, head, colour);
    };
}

} // namespace

RoundView::RoundView(const Appearance& appearance, QWidget* parent)
    : FeltWidget(parent), m_appearance(appearance), m_backText([] { return tr("Map"); }),
      m_headline(new Label(this)), m_line(new Label(this)), m_board(new Board(this)),
      m_strip(new TrapStrip(this)), m_buttons{new PictureButton(this), new PictureButton(this)},
      m_back(new PictureButton(this)), m_overlay(new RoundOverlay(*m_board, *m_strip)),
      m_confetti(new Confetti(this))
{
    m_headline->setObjectName("headline");
    m_headline->setLook(TextRole::Headline);
    m_headline->setAlignment(Qt::AlignCenter);
    m_line->setAlignment(Qt::AlignCenter);
    m_line->setObjectName("line");
    m_board->setObjectName("board");
    m_robotsPause.setSingleShot(true);
    connect(&m_robotsPause, &QTimer::timeout, this, [this] { m_run->moveRobot(); });
    connect(m_board, &Board::handChanged, this, &RoundView::followHand);
    connect(m_board, &Board::moveMade, this, [this](const Move& move) { m_run->play(move); });
    connect(m_board, &Board::refused, this, &RoundView::refuse);
    connect(m_strip, &TrapStrip::pileClicked, this, [this](int pile) { m_run->guess(pile); });
}

void RoundView::open(const Lesson& lesson, Progress* progress, Seed seed)
{
    m_progress = progress;
    m_run = std::make_unique<LessonRun>(lesson, seed,
                                        progress ? progress->savedRun(lesson) : SavedRun{});
    if (progress)
        progress->record(*m_run);
    connect(m_run.get(), &LessonRun::changed, this, &RoundView::followRun);
    setFelt(artOf(lesson.game()).felt);
    m_confetti->hide();
    refresh();
    m_board->emptyHand();
}

void RoundView::takeFocus()
{
    const Stage stage = m_run->stage();
    if (stage == Stage::Guessing)
        m_strip->setFocus();
    else if (stage == Stage::Choosing || stage == Stage::PlayersTurn || stage == Stage::RobotsTurn)
        m_board->takeFocus();
    else
        setFocus(); // Not the yellow button, which would take an Enter that was never meant for it.
}

void RoundView::paintEvent(QPaintEvent* event)
{
    FeltWidget::paintEvent(event);
    QPainter painter(this);
    painter.translate(m_board->pos());
    if (m_board->isVisible() && m_board->scene().isBare && !m_board->scene().beforeGone().isEmpty())
        paintLanes(painter, *m_board);
}

void RoundView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_run)
        showHand();
}

void RoundView::showEvent(QShowEvent* /*event*/)
{
    if (m_run)
        announce(*this, RoundText::spoken(*m_run));
}

void RoundView::mousePressEvent(QMouseEvent* event)
{
    const RoundLayout places(size());
    if (places.player.contains(event->pos()))
        m_run->run(Command::PlayerStarts);
    else if (places.robot.contains(event->pos()))
        m_run->run(Command::RobotStarts);
}

void RoundView::keyPressEvent(QKeyEvent* event)
{
    const std::optional<int> digit = digitOf(*event);
    if (event->key() == Qt::Key_Escape && m_board->hand().count() > 0) {
        m_board->emptyHand();
    } else if (isEnter(*event) || event->key() == Qt::Key_Space) {
        const bool isHabit = m_board->consumeStrayEnter() && isEnter(*event);
        if (!isHabit || m_board->scene().isPlayable() || m_run->stage() == Stage::Guessing)
            pressEnter();
    } else if (digit) {
        m_board->emptyHand();
        m_board->attemptDigit(*digit);
    } else {
        event->ignore();
    }
}

void RoundView::changeEvent(QEvent* event)
{
    if (m_run && event->type() == QEvent::LanguageChange)
        refresh();
    if (m_run && event->type() == QEvent::FontChange)
        showHand();
    FeltWidget::changeEvent(event);
}

void RoundView::followRun()
{
    const BoardScene before = m_board->scene();
    const Position now = m_run->position();
    const Match& round = m_run->round();
    const bool isSameGame = before.start == round.game.start();
    const Motion motion = isVisible() ? m_appearance.motion() : Motion::Off;
    std::vector<Flight> flights;
    if (isSameGame && now.piecesLeft() < before.position.piecesLeft())
        flights = flightsBeyond(now, round.lineup.sideAt(round.game.ply() - 1));
    m_board->setMotion(motion);
    m_board->present(boardScene());
    if (isSameGame && before.gone && now.piecesLeft() > before.position.piecesLeft()) {
        flights = flightsBeyond(before.position, Side::One);
        for (Flight& flight : flights) {
            const Place place = flight.piece->place();
            flight.isReturning = true;
            if (place.index < before.beforeGone().piecesIn(place.row))
                flight.taker = Side::Two;
        }
    }
    present(std::move(flights), motion);
    if (m_run->stage() != Stage::Passed)
        return;
    if (motion == Motion::On)
        m_confetti->burst();
    emit passed();
}

void RoundView::present(std::vector<Flight> flights, Motion motion)
{
    const Stage stage = m_run->stage();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (motion == Motion::Off)
        m_board->present(boardScene());
    m_board->setVisible(stage != Stage::Guessing && stage != Stage::Passed);
    m_strip->setVisible(stage != Stage::Passed);
    m_board->setAccessibleName(tr("Pieces"));
    setAccessibleName(m_run->lesson().fullTitle());
    m_overlay->present(*m_run, animal(), std::move(flights), motion);
    showHand();
    if (hadFocus)
        takeFocus();
    announce(*this, RoundText::spoken(*m_run));
    const auto pause = m_run->caged() ? cagedRobotsPause : robotsPause;
    if (stage == Stage::RobotsTurn)
        m_robotsPause.start(m_appearance.pace() == Pace::Instant ? 0ms : pause);
}

BoardScene RoundView::boardScene() const
{
    const Stage stage = m_run->stage();
    const Aid aid = m_run->lesson().aid;
    BoardScene scene{.position = m_run->position(), .start = m_run->round().game.start()};
    if (stage != Stage::Choosing && stage != Stage::PlayersTurn)
        scene.whyLocked = RoundText::headline(*m_run);
    scene.marked = m_run->litMove();
    scene.gone = stage == Stage::Won ? std::nullopt : m_run->lastMove();
    scene.grouping = aid != Aid::None && m_run->aidStrength() > 0 ? Grouping::On : Grouping::Off;
    // Pins are rows of one piece each, and need their own game's brackets to be seen as groups.
    scene.isBare = specOf(m_run->lesson().game()).rowSize.most > 1;
    if (aid == Aid::Mirror || stage == Stage::Bundling)
        scene.groupLimit = m_run->bundlesTied();
    return scene;
}

std::vector<Flight> RoundView::flightsBeyond(const Position& position, Side taker) const
{
    std::vector<Flight> flights;
    for (PieceButton* piece : m_board->pieces().all()) {
        const Place place = piece->place();
        if (m_board->hand().count() > 0 ? piece->isTaken()
                                        : place.index >= position.piecesIn(place.row))
            flights.push_back(
                {piece, piece->picture(), m_board->boxOf(place).translated(m_board->pos()), taker});
    }
    return flights;
}

std::vector<Card> RoundView::buttonCards()
{
    using enum Emphasis;
    const Theme& look = theme();
    if (const Move hand = m_board->hand(); hand.count() > 0) {
        const bool isAMove = !m_run->position().errorIn(hand);
        return {{{"endTurn", tr("End turn"), [this, hand] { m_board->attempt(hand); },
                  isAMove ? Strong : Plain},
                 markIn(Mark::Tick, isAMove ? look.onGold : look.feltText)},
                {{"putBack", tr("Put back"), [this] { m_board->emptyHand(); }},
                 markIn(Mark::Cross, look.feltText)}};
    }
    std::vector<Card> all;
    for (const Command command : m_run->commands())
        all.push_back(cardOf(command));
    if (m_run->stage() == Stage::Passed) {
        all.push_back({{"goOn", tr("Go on"), [this] { emit nextWanted(); }, Strong},
                       markIn(Mark::Play, look.onGold)});
        if (m_run->lesson().type == Lesson::Type::Challenge)
            all.push_back(
                {{"certificate", tr("Certificate…"), [this] { emit certificateWanted(); }}});
    }
    return all;
}

Card RoundView::cardOf(Command command)
{
    // Both answers to an open question are yellow, which leads a child on and gives nothing away.
    const bool isYellow = m_run->bestCommand().value_or(command) == command;
    const auto card = [&](const QString& name, const Drawing& picture) {
        return Card{{name, RoundText::button(command), [this, command] { m_run->run(command); },
                     isYellow ? Emphasis::Strong : Emphasis::Plain},
                    picture};
    };
    const QColor ink = isYellow ? theme().onGold : theme().feltText;
    const auto robot = [](QPainter& painter, const QRectF& box) {
        paintAvatar(painter, {RobotFace::Perfect}, box);
    };
    switch (command) {
    case Command::Tie: return card("tie", markIn(Mark::Plus, ink));
    case Command::PlayerStarts:
        return card("startMe", std::bind_front(paintAnimal, animal(), Mood::Calm));
    case Command::RobotStarts: return card("startPerfect", robot);
    case Command::Rewind:
        return card("rewind", backArrows({{-12, -8, 16, 16}, {-3, -8, 16, 16}}, ink));
    case Command::PlayOn: return card("playOn", markIn(Mark::Play, ink));
    case Command::NextRound: return card("nextRound", markIn(Mark::Play, ink));
    }
    std::abort();
}

void RoundView::showHand()
{
    const std::vector<Card> cards = buttonCards();
    const bool hadFocus = m_buttons[0]->hasFocus() || m_buttons[1]->hasFocus();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons.at(index)->present(index < cards.size() ? cards[index] : Card{});
        m_buttons.at(index)->setVisible(index < cards.size());
    }
    m_back->present({{"back", m_backText(), [this] { emit backWanted(); }},
                     backArrows({{-10, -10, 20, 20}}, theme().feltText)});
    if (hadFocus)
        takeFocus();
    // Whoever picks a piece up has answered "Who starts?".
    m_headline->setText(m_board->hand().count() > 0 && !m_run->litMove()
                            ? tr("Your turn")
                            : RoundText::headline(*m_run));
    m_line->setText(RoundText::line(*m_run, m_board->hand()));
    const bool isUnusual = m_run->position().rules != classicStart(m_run->lesson().game()).rules;
    m_line->setForegroundRole(
        isUnusual || m_run->stage() == Stage::Passed ? QPalette::Link : QPalette::PlaceholderText);
    m_strip->present(*m_run, m_board->hand());
    layOut();
    update();
}

void RoundView::layOut()
{
    const Theme& look = theme();
    const RoundLayout places(size());
    const bool hasCounts = m_board->scene().isBare && specOf(m_run->lesson().game()).hasRows();
    m_overlay->setGeometry(rect());
    m_headline->setGeometry(places.headline);
    const bool tellsTheRule = m_run->stage() == Stage::Passed;
    m_line->setLook(tellsTheRule ? TextRole::Headline : TextRole::Title, tellsTheRule ? 2 : 1);
    m_line->setGeometry(tellsTheRule ? places.strip : places.line);
    m_board->setGeometry(places.board.adjusted(hasCounts ? look.em(3) : 0, 0, 0, 0));
    m_strip->setGeometry(places.strip);
    m_back->setGeometry(look.em(1), look.em(0.7), look.em(8), look.controlHeight());
    // The answers to "Who starts?" leave the middle free, so that one press too many on the yellow
    // button chooses nothing. Otherwise the second button stands aside.
    const bool isChoice = m_run->stage() == Stage::Choosing && m_board->hand().count() == 0;
    QRect middle(0, 0, look.em(18), places.buttons.height());
    middle.moveCenter(places.buttons.center());
    const QRect left = middle.translated(-look.em(18.5), 0).adjusted(look.em(4), 0, 0, 0);
    const QRect right = left.translated(look.em(33), 0);
    const QRect aside = places.buttons.adjusted(places.buttons.width() - look.em(12), look.em(0.5),
                                                0, -look.em(0.3));
    m_buttons[0]->setGeometry(isChoice ? left & places.buttons : middle);
    m_buttons[1]->setGeometry(isChoice ? right & places.buttons : aside);
}

void RoundView::followHand()
{
    showHand();
    announce(*this, tr("In your hand: %1").arg(m_board->hand().count()));
}

void RoundView::refuse(const QString& reason)
{
    // Whoever reaches for the pieces does not wait for the robot, and ties what there is to tie.
    if (m_run->stage() == Stage::RobotsTurn) {
        m_run->moveRobot();
    } else if (m_run->stage() == Stage::Bundling) {
        m_run->run(Command::Tie);
    } else {
        m_line->setForegroundRole(QPalette::Link);
        announce(*this, reason);
    }
}

void RoundView::pressEnter()
{
    const std::optional<Command> best = m_run->bestCommand();
    if (m_run->stage() == Stage::Guessing)
        m_run->guess(m_strip->value());
    else if (m_board->hand().count() > 0)
        m_board->attempt(m_board->hand());
    else if (best)
        m_run->run(*best);
    else if (m_run->stage() == Stage::Passed)
        emit nextWanted();
    else if (m_run->stage() == Stage::Choosing)
        m_buttons[0]->setFocus();
}

void openProjector(const Position& start, const Appearance& appearance, QWidget& parent)
{
    const Lesson lesson = Lesson::singleGame(start);
    auto* dialog = new QDialog(&parent);
    auto* view = new RoundView(appearance, dialog);
    view->setBackText([] { return RoundView::tr("Close"); });
    view->open(lesson, nullptr, 0);
    QObject::connect(view, &RoundView::backWanted, dialog, &QDialog::accept);
    QObject::connect(view, &RoundView::nextWanted, dialog, &QDialog::accept);
    (new QStackedLayout(dialog))->addWidget(view);
    dialog->setWindowTitle(lesson.title());
    dialog->setGeometry(parent.window()->geometry());
    openDialog(dialog);
    view->takeFocus();
}

} // namespace lastpick

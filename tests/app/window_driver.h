#pragma once

#include "app/launch.h"
#include "learn/progress.h"
#include "play/ui/board/board.h"
#include "play/ui/game_view.h"

#include <QTemporaryDir>

#include <memory>

class QMimeData;

namespace lastpick {

/// A position as its code, which Qt Test prints when a QCOMPARE fails.
[[nodiscard]] char* toString(const Position& position);

/// Runs the real window on a data folder of its own, and works it as a person would: every click
/// and key goes through the window system's events, and every reading comes from a visible widget.
class WindowDriver {
public:
    /// Starts the program with that command line, as main() does, and without delays unless
    /// told.
    explicit WindowDriver(const QStringList& arguments = {}, Pace pace = Pace::Instant);
    /// Closes the window.
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    /// Drops the window without closing it, as a kill would.
    void stop();
    /// Starts again on the same data folder.
    void start(const QStringList& arguments = {});

    /// The window.
    [[nodiscard]] MainWindow& window() const { return *m_launch->window(); }
    /// Its stored files and players.
    [[nodiscard]] Session& session() const { return m_launch->session(); }
    /// Its colours, motion and language.
    [[nodiscard]] Appearance& appearance() const { return m_launch->appearance(); }
    /// The model of the game on show.
    [[nodiscard]] GameModel& model() const { return window().pages().model(); }
    /// The scene of the table on show.
    [[nodiscard]] const GameScene& scene() const
    {
        return window().pages().page().gameView()->scene();
    }
    /// The board of the table on show, even while cards stand in its place.
    [[nodiscard]] Board& board() const
    {
        auto* onShow = visible<Board>("board");
        return onShow ? *onShow : *window().pages().page().findChild<Board*>("board");
    }
    /// The position that the board draws.
    [[nodiscard]] Position shown() const { return board().scene().position; }
    /// The path of a file in the data folder.
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    /// The counters over both games.
    [[nodiscard]] Tally total() const { return session().player().scoreboard().scores().tally({}); }
    /// The names and figures on both seats, such as "You: 1 win · 100% | Perfect: 0 wins · 0%".
    [[nodiscard]] QString seats() const;
    /// The text of a visible label; empty if it is hidden.
    [[nodiscard]] QString text(const QString& label) const;
    /// The first visible button with that object name, an enabled one if there is one; or null.
    [[nodiscard]] QAbstractButton* button(const QString& name) const;
    /// One option of the visible OptionBar or TakeToggles of that name, counted from 0.
    [[nodiscard]] QAbstractButton* option(const QString& bar, int index) const;
    /// A menu entry.
    [[nodiscard]] QAction& action(const QString& name) const;

    /// The visible widget of that name, or null.
    template <typename Widget>
    [[nodiscard]] Widget* visible(const QString& name) const
    {
        for (Widget* widget : window().findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    /// Has settle() go on while the disk is still at work.
    void stopWaitingForTheDisk() const;
    /// Lets the computer answer, the disk do its work and the layouts settle.
    static void settle();
    /// Clicks a point of a widget; by default its middle.
    static void click(QWidget* widget, QPoint point = {});
    /// Double-clicks a point of a widget; by default its middle.
    static void doubleClick(QWidget* widget, QPoint point = {});
    /// Gives the window a size.
    void resize(QSize size) const;
    /// Replaces the text of a field by typing.
    static void type(QWidget* field, const QString& text);
    /// Clicks the visible button with that name.
    void press(const QString& name) const;
    /// Clicks an option of the visible bar of that name, given by its index or its enum.
    template <typename Option>
    void choose(const QString& bar, Option index) const
    {
        click(option(bar, static_cast<int>(index)));
    }
    /// An answer of the open question, counted from 0 and without its Cancel or Close; or null.
    [[nodiscard]] static QPushButton* answerButton(int answer);
    /// Clicks an answer of the open question. Esc presses its Cancel or Close.
    static void confirm(int answer = 0) { click(answerButton(answer)); }
    /// Clicks a piece or its outline.
    void clickPiece(Place place) const;
    /// Drags from one piece to another in a single leap.
    void drag(Place from, Place to) const;
    /// Lets go of files or text over the window.
    void drop(const QMimeData& data) const;
    /// Clicks a line of a visible list.
    void clickLine(const QString& list, int line) const;
    /// Presses a key, wherever the focus is.
    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Presses a menu entry's shortcut.
    void shortcut(const QString& name) const;
    /// Opens the Teacher page, with a PIN if it asks for one, and turns to one of its tabs.
    void openTeacherPage(const QString& tab) const;
    /// Types a name into the dialog that asks for one.
    static void answer(const QString& name);
    /// The texts in one column of a visible list or table, from top to bottom.
    [[nodiscard]] QStringList column(const QString& view, int column = 0) const;
    /// Clicks the line of a visible list that has that text.
    void clickLine(const QString& list, const QString& text) const;
    /// Opens the setup sheet, presses those buttons in it, and then Start.
    void setUp(const QStringList& buttons) const;
    /// Makes a whole move with the mouse.
    void playByMouse(const Move& move) const;
    /// Makes a whole move with the arrows, Space and Enter.
    void playByKeys(const Move& move) const;
    /// Plays the best moves until the board cannot be played.
    void playBest() const;
    /// Takes one piece at a time until the board cannot be played.
    void playSingles() const;

private:
    QTemporaryDir m_folder;
    Pace m_pace;
    std::unique_ptr<Launch> m_launch;
};

} // namespace lastpick

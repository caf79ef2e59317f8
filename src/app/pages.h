#pragma once

#include "learn/lesson.h"
#include "play/session.h"

#include <QStackedWidget>
#include <QTimer>

#include <map>

namespace lastpick {

class Appearance;
class GamePage;
class Page;

/// The window's tabs, in their order. The front games come first, in their own order.
enum class PageId { Sticks, Candy, More, Learn, Lab };

/// The stack of the current player's pages. Each is built when it is first shown.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    /// Shows no page yet.
    Pages(Session& session, const Appearance& appearance, Seed seed, QWidget* parent);

    /// The tab of the page on show.
    [[nodiscard]] PageId id() const { return m_id; }
    /// The page on show. One must have been shown.
    [[nodiscard]] Page& page() const;
    /// The page on show if it is a game's, or else null.
    [[nodiscard]] GamePage* gamePage() const;
    /// The model of the game on show, or of the one that was last.
    [[nodiscard]] GameModel& model() const { return m_session.player().model(m_lastGame); }

    /// Turns to a tab's page.
    void turnTo(PageId id);
    /// Turns to a game's page.
    void turnTo(GameKind kind);
    /// Turns to the lesson with that key, or else to Learn.
    void openLesson(const QString& key);
    /// Turns to Learn's map, above which the set work is.
    void showMap();
    /// Goes back to the first page of the tab on show: the map of Learn, or the cards of More
    /// games.
    void showTopOfTab();
    /// Turns to where the player was last time: their place in Learn, or else their game.
    void reopen();
    /// Turns to where a task of set work is done.
    void openTask(const Lesson& task);

signals:
    /// Another page is on show.
    void turned();
    /// A game's page asks for the setup sheet.
    void setupWanted();
    /// The person wants to say who is playing.
    void playersWanted();
    /// Learn asks for the player's work as a file.
    void handInWanted();

private:
    /// The key of a game's first lesson that the player has not done; empty if all are done.
    [[nodiscard]] QString nextLesson(GameKind kind) const;
    /// Makes the current player's page for a tab that is not a game's.
    Page* build(PageId id);
    /// Makes Learn, with the set work on top of its map.
    Page* buildLearn();
    /// Stores where in Learn the player is, for reopen().
    void rememberPlace();
    /// Brings a page to the front.
    void showPage(PageId id, Page* page);
    /// Keeps an eye on the shared folder while a page that follows set work is on show.
    void lookForSetWork();
    /// Turns the Lab to the rules of work that has been set since the player was last there.
    void followSetWork();
    /// Deletes the pages, which must not outlive their player's models.
    void dropAll();

    Session& m_session;
    const Appearance& m_appearance;
    Seed m_seed;
    std::map<PageId, Page*> m_pages;
    std::map<GameKind, GamePage*> m_games;
    QTimer m_lookTimer;
    PageId m_id = PageId::Sticks;
    GameKind m_lastGame = GameKind::Sticks;
    bool m_wasPlaying = false; ///< Whether the pages that were dropped had a game on show.
};

} // namespace lastpick

#pragma once

#include "app/files_and_codes.h"
#include "app/session_notices.h"
#include "ui_main_window.h"
#include "widgets/appearance.h"

#include <QMainWindow>

class QActionGroup;

namespace lastpick {

class LastSave;
class Sheet;

/// The window: the menus and the bar above the stack of pages. It connects them, and nothing more.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A window where it last was, which has not turned to a page yet.
    MainWindow(Session& session, Appearance& appearance, Seed seed);
    /// Hides first, while all that reacts to losing the focus still exists.
    ~MainWindow() override;

    /// The stack below the bar.
    [[nodiscard]] Pages& pages() const { return *m_pages; }
    /// The way in for files and codes.
    [[nodiscard]] FilesAndCodes& filesAndCodes() const { return *m_filesAndCodes; }
    /// Opens "Who is playing?", on the pupils of a class or else on all classes.
    void openPlayers(const QString& classId = {});

protected:
    /// Follows a new language, and picks up other programs' results when it comes to the front.
    void changeEvent(QEvent* event) override;
    /// Scales everything to the new size.
    void resizeEvent(QResizeEvent* event) override;
    /// Plays a digit on the table, when the button that has the focus has no use for it.
    void keyPressEvent(QKeyEvent* event) override;
    /// Remembers where the window was, and stays open over work that cannot be saved.
    void closeEvent(QCloseEvent* event) override;

private:
    /// Gives each entry of the menus its role, and its keys: the platform's own, where it has some.
    void assignShortcuts();
    /// Connects the entries of the Game menu, and the bar's buttons for two of them.
    void connectGameMenu();
    /// Connects handing in and the Teacher page.
    void connectSchool();
    /// Follows who is playing.
    void connectSession();
    /// Closes whatever shows the current player, who is about to go.
    void closePlayersDialogs();
    /// Connects the entries of the Move menu.
    void connectMoveMenu();
    /// Connects the entries of the View and Help menus, and the tabs.
    void connectViewMenu();
    /// Makes the entries for light, dark and the system's colours.
    void listColours(QActionGroup& group);
    /// Makes the entries for the system's language and each of ours.
    void listLanguages(QActionGroup& group);
    /// Runs a command with the keyboard back on the page.
    void onTrigger(QAction* action, const std::function<void()>& command);
    /// Opens the sheet on which the next game is chosen.
    void openSetup();
    /// Opens the scores, from which a robot can be played.
    void openStatistics();
    /// Keeps the menus and the focus in step with a sheet that has just opened.
    void watch(const Sheet* sheet);
    /// Enables what can be done now.
    void updateActions();

    /// Brings the tabs, the entries and the focus into line with the page on show.
    void followPage();
    /// Sets the texts that the form does not have: the tabs, the player and the title.
    void showNames();
    /// Offers a pair on the pages that two can share, or says who the partner is.
    void showPair();
    /// Fills the screen, or goes back to how the window was before that.
    void toggleFullScreen();
    /// Puts the window where it was, or at its usual size.
    void restorePlace();

    Ui::MainWindow m_ui{};
    Session& m_session;
    Appearance& m_appearance;
    Dice m_dice;
    Pages* m_pages;
    LastSave* m_lastSave;
    std::unique_ptr<SchoolFeatures> m_school;
    std::unique_ptr<FilesAndCodes> m_filesAndCodes;
    std::unique_ptr<SessionNotices> m_notices;
    QMetaObject::Connection m_modelConnection;
    /// What follows full screen. Some window managers forget meanwhile that it was maximised.
    Qt::WindowStates m_framedState;
};

} // namespace lastpick

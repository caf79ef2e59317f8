#pragma once

#include "app/notice_bar.h"
#include "app/pages.h"
#include "app/school_features.h"

class QMimeData;

namespace lastpick {

/// Brings games and work into the window as files and position codes: by the menu, the clipboard,
/// a drop or the system. What cannot be used changes nothing, and gets a notice.
class FilesAndCodes : public QObject {
    Q_OBJECT

public:
    /// Works on the pages, and takes what is dropped on their window.
    FilesAndCodes(Session& session, Pages& pages, NoticeBar& bar, SchoolFeatures& school);

    /// Asks for a file, and opens it.
    void askToOpen();
    /// Asks for a file name, and saves the game on show.
    void askToSave();
    /// Opens a file of any kind, a game as practice. Returns what its notice says, if it cannot.
    std::optional<Failure> open(const QString& path);
    /// Plays a start once, against the opponent set up for its game. The setup stays as it is.
    void start(const Position& position);
    /// Puts the code of the position on show on the clipboard.
    void copyPosition();
    /// Opens the file, collects the files or starts the code that was pasted or dropped.
    void take(const QMimeData* data);

    /// Takes drops, and the files that macOS hands to a running program.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Opens the files from the system. A game or set work waits while a sheet or dialog is open.
    void openSystemFiles();
    /// Opens one file of any kind, or collects several files or a folder.
    void openAll(const QStringList& paths);
    /// Saves the game on show, and says how that went.
    void save(const QString& path);
    /// Puts a match into its game's model, and turns to that game.
    void show(const Match& match);
    /// Reports what could not be done, and why.
    void complain(const LazyText& what, const Failure& failure);

    Session& m_session;
    Pages& m_pages;
    NoticeBar& m_bar;
    SchoolFeatures& m_school;
    QStringList m_systemFiles; ///< From the system, and waiting for the window to be free.
};

} // namespace lastpick

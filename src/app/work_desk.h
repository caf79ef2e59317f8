#pragma once

#include "app/notice_bar.h"
#include "app/pages.h"

namespace lastpick {

/// The window's part in setting work, handing it in and collecting it.
class WorkDesk : public QObject {
    Q_OBJECT

public:
    /// Works on the pages, and opens its dialogs over their window.
    WorkDesk(Session& session, Pages& pages, NoticeBar& bar);

    /// Shows the lesson plans.
    void showPlans();
    /// Lets a teacher set work.
    void askToSetWork();
    /// Sets the work of a file at this computer, and turns to it.
    void open(const SetWork& work);
    /// Writes the player's work into the folder last used.
    void handIn();
    /// Asks for a folder to write it into.
    void askToHandIn();
    /// Shows whose some files are, for the teacher to collect.
    void collect(const QStringList& paths);

private:
    /// Passes on the player's name, and asks for it if they have none.
    void withName(const std::function<void(const QString&)>& use);
    /// Asks for a folder, and saves there.
    void askWhere(const QString& name);
    /// Writes the player's work under a name, and their partner's. Says where it is or why it is
    /// not, and returns whether it could.
    bool save(const QString& name, const QString& folder);

    Session& m_session;
    Pages& m_pages;
    NoticeBar& m_bar;
};

} // namespace lastpick

#pragma once

#include "app/storage/hand_in.h"
#include "gui/window/notice_bar.h"
#include "gui/window/pages.h"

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
    /// Asks where to write it.
    void askToHandIn();
    /// Shows whose some files are, for the teacher to collect.
    void collect(const QStringList& paths);

private:
    /// Passes on the player's work, once it has a name.
    void withNamedWork(const std::function<void(const HandIn&)>& use);
    /// Asks for a file, and writes some work to it.
    void askWhere(const HandIn& work);
    /// Writes some work, and says where it is or why it is not. Returns whether it could.
    bool save(const HandIn& work, const QString& path);

    Session& m_session;
    Pages& m_pages;
    NoticeBar& m_bar;
};

} // namespace lastpick

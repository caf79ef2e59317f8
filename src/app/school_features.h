#pragma once

#include "app/notice_bar.h"
#include "app/pages.h"
#include "school/set_work.h"

#include <QPointer>

namespace lastpick {

class Sheet;
class TeacherPage;

/// What the school adds to the window: opening set work, handing in, and the way to the Teacher
/// page past its PIN.
class SchoolFeatures : public QObject {
    Q_OBJECT

public:
    /// Lays its sheets over the parent of the pages.
    SchoolFeatures(Session& session, const Appearance& appearance, Pages& pages, NoticeBar& bar,
                   Seed seed);

    /// Whether the Teacher page is on show.
    [[nodiscard]] bool isTeacherPageOpen() const { return m_teacherPage != nullptr; }

    /// Opens the Teacher page once its PIN is given, and collects those files there. More files
    /// may follow while it asks.
    void openTeacherPage(const QStringList& handIns = {});
    /// Sets work for the current player alone, and shows it.
    void openSetWork(const SetWork& work);
    /// Writes the work of whoever is at the seat into the usual folder, or else asks for one.
    void handIn();
    /// Asks for a folder, and writes the work of whoever is at the seat there.
    void askToHandIn();

signals:
    /// A sheet now lies over the pages.
    void sheetOpened(const lastpick::Sheet* sheet);

private:
    /// Opens the Teacher page, whose PIN has been given.
    void showTeacherPage();
    /// Asks Player 1 for their name, makes the work so far theirs, and then goes on.
    void withName(const std::function<void()>& goOn);
    /// Asks for a folder, and writes the hand-ins there.
    void askWhere();
    /// Writes a file for each player at the seat, and says how that went and whether it could.
    bool save(const QString& folder);

    Session& m_session;
    const Appearance& m_appearance;
    Pages& m_pages;
    NoticeBar& m_bar;
    Seed m_seed;
    QPointer<Sheet> m_pinSheet;
    TeacherPage* m_teacherPage = nullptr;
    std::optional<SetWork> m_waitingWork; ///< For whoever says next that they are playing.
    QStringList m_handIns;                ///< Those that wait for the PIN.
};

} // namespace lastpick

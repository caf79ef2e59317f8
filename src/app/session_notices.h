#pragma once

#include "app/notice_bar.h"
#include "app/pages.h"

namespace lastpick {

/// Posts the notices that nobody asked for: about stored files. It also takes away a complaint
/// about input once the person plays on.
class SessionNotices : public QObject {
    Q_OBJECT

public:
    /// Posts what has happened already, and watches for more.
    SessionNotices(Session& session, Pages& pages, NoticeBar& bar);

private:
    /// Follows the game of the page on show.
    void watchGame();
    /// Brings the notices of repairs and troubles up to date.
    void postStorageNews();

    Session& m_session;
    Pages& m_pages;
    NoticeBar& m_bar;
    QList<LazyText> m_unreadRepairs;
    QMetaObject::Connection m_gameConnection;
};

} // namespace lastpick

#include "app/session_notices.h"

#include "text/rules_text.h"

namespace lastpick {
namespace {

/// The sentences for some repairs.
QString repairsText(const QList<LazyText>& repairs)
{
    QStringList sentences;
    for (const LazyText& repair : repairs)
        sentences << repair();
    return paragraph(sentences);
}

} // namespace

SessionNotices::SessionNotices(Session& session, Pages& pages, NoticeBar& bar)
    : m_session(session), m_pages(pages), m_bar(bar)
{
    connect(&session, &Session::noticesChanged, this, &SessionNotices::postStorageNews);
    connect(&pages, &Pages::turned, this, &SessionNotices::watchGame);
    connect(&bar, &NoticeBar::answered, this, [this](Notice::Topic topic) {
        if (topic == Notice::Topic::Repair)
            m_unreadRepairs.clear();
    });
    postStorageNews();
}

void SessionNotices::watchGame()
{
    const GameModel& model = m_pages.model();
    disconnect(m_gameConnection);
    m_gameConnection = connect(&model, &GameModel::changed, this, [this, &model](Change change) {
        // Someone who plays on has read the complaint.
        if (change == Change::Moved
            && model.match().lineup.moverAt(model.match().game.ply() - 1).isPerson())
            m_bar.withdraw(Notice::Topic::Input);
    });
}

void SessionNotices::postStorageNews()
{
    if (const QList<LazyText> repairs = m_session.takeNotices(); !repairs.isEmpty()) {
        m_unreadRepairs << repairs;
        m_bar.post({Notice::Topic::Repair, [all = m_unreadRepairs] { return repairsText(all); }});
    }
    Notice notice{Notice::Topic::Trouble, m_session.troubleText()};
    CachedFolder& list = m_session.roster().folder();
    if (m_session.player().work().isDamaged() || list.reading() == Trouble::Damaged) {
        notice.actionText = [] { return tr("Accept the loss"); };
        notice.action = [this, &list] {
            m_session.player().work().acceptLoss();
            list.acceptLoss();
        };
    }
    if (notice.text)
        m_bar.post(notice);
    else
        m_bar.withdraw(Notice::Topic::Trouble);
}

} // namespace lastpick

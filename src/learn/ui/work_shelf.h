#pragma once

#include "play/session.h"
#include "school/ui/work_card.h"

namespace lastpick {

/// The card at the top of Learn. It follows the work that is set, and is hidden without any.
class WorkShelf : public WorkCard {
    Q_OBJECT

public:
    /// Works for the session's present player.
    WorkShelf(Session& session, QWidget* parent);

signals:
    /// The work, or how much of it is done, may be different.
    void changed();

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Brings the card up to date.
    void follow();

    Session& m_session;
};

} // namespace lastpick

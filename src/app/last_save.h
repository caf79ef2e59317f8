#pragma once

#include "play/session.h"

#include <QWidget>

namespace lastpick {

/// Keeps a window from closing over work that is not saved, unless the person says so.
class LastSave : public QObject {
    Q_OBJECT

public:
    /// Belongs to the window.
    LastSave(Session& session, QWidget& window);

    /// Waits for the disk behind a hidden window. If work is left, it shows the window and asks.
    [[nodiscard]] bool allowsClosing();

private:
    /// Offers to save the work elsewhere or to drop it, after naming the folder that failed.
    void ask(const QString& folder);
    /// Saves the work in a new folder inside the chosen one, and says how to bring it back.
    void rescue(const QString& chosen);
    /// Closes the window without another question.
    void closeAnyway();

    Session& m_session;
    QWidget& m_window;
    bool m_isAnswered = false;
};

} // namespace lastpick

#pragma once

#include "play/session.h"
#include "widgets/sheet.h"

#include <memory>

namespace lastpick {

namespace Ui {
class PairSheet;
}

/// Asks who shares the player's seat in Learn and the Lab.
class PairSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens on the tiles of all other players.
    PairSheet(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~PairSheet() override;

    /// Whether there is anybody to choose.
    [[nodiscard]] static bool isPossible(Session& session);

private:
    /// Closes, and seats the player with that id or nobody.
    void choose(const QString& id);

    std::unique_ptr<Ui::PairSheet> m_ui;
    Session& m_session;
};

} // namespace lastpick

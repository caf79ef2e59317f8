#pragma once

#include "play/session.h"
#include "widgets/sheet.h"

#include <memory>

namespace lastpick {

namespace Ui {
class SetupSheet;
}

/// "Who will you play?" Nothing outside the sheet changes until Start.
class SetupSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens with the choices that the current player last made for a game.
    SetupSheet(Session& session, GameKind kind, Dice& dice, QWidget* parent);
    /// Defined where the form is a complete type.
    ~SetupSheet() override;

signals:
    /// Start was pressed, and the sheet has closed. A typed code may have named the other game.
    void started(const lastpick::Setup& setup);

protected:
    /// Follows a new language, and keeps the choices.
    void changeEvent(QEvent* event) override;

private:
    /// The choices as they stand, with the last start that could be played.
    [[nodiscard]] Setup chosen() const;
    /// Puts a setup into both halves.
    void present(const Setup& setup);
    /// States the rule or, with Start disabled, what is wrong.
    void showRule();

    std::unique_ptr<Ui::SetupSheet> m_ui;
    Session& m_session;
};

} // namespace lastpick

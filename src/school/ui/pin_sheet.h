#pragma once

#include "school/pin.h"
#include "ui_pin_sheet.h"
#include "widgets/sheet.h"

namespace lastpick {

/// Asks for the Teacher page's PIN, or for a new one.
class PinSheet : public Sheet {
    Q_OBJECT

public:
    enum class Purpose { Enter, Choose };

    /// Opens over its parent.
    PinSheet(Session& session, Purpose purpose, QWidget* parent);

signals:
    /// The sheet has closed, because the PIN was right or a new one is stored.
    void accepted();

private:
    /// Checks or stores what was typed, or goes on to the field that repeats a new PIN.
    void submit();
    /// Says what was wrong, and makes the next guess wait if it has to.
    void refuse(const QString& reason);

    Ui::PinSheet m_ui{};
    Pin m_pin;
    Purpose m_purpose;
};

} // namespace lastpick

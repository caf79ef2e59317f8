#pragma once

#include "play/session.h"

namespace lastpick {

/// The PIN that guards the Teacher page. It stops clicks: whoever may write in the data folder can
/// clear it. Only a salted hash is stored, and wrong guesses have to wait longer and longer.
class Pin {
    Q_DECLARE_TR_FUNCTIONS(Pin)

public:
    static constexpr Range length{4, 40};

    /// Looks at the session's data folder.
    explicit Pin(Session& session) : m_session(session) {}

    /// Whether there is a PIN.
    [[nodiscard]] bool isSet() const;
    /// How long the next guess at this computer has to wait. A restart does not shorten it.
    [[nodiscard]] std::chrono::seconds delay() const;

    /// Says whether a guess is right, and counts it if it is not.
    bool check(const QString& guess);
    /// Stores a new PIN, unless it is too short or too long.
    std::optional<Failure> set(const QString& typed);
    /// Removes the PIN.
    void clear();

private:
    Session& m_session;
};

} // namespace lastpick

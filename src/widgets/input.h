#pragma once

#include <QKeyEvent>
#include <QObject>

#include <optional>

class QKeyEvent;

namespace lastpick {

/// Whether a key is Enter, on the main keys or the number pad.
[[nodiscard]] bool isEnter(const QKeyEvent& key);
/// The digit that a key types or, as on an AZERTY keyboard without Shift, has printed on it.
[[nodiscard]] std::optional<int> digitOf(const QKeyEvent& key);

/// Makes input mean what the person meant, on every page and in every dialog: a held key and a
/// double click act once, a passing wheel changes nothing, and the focus mark waits for a key.
class InputFilter : public QObject {
    Q_OBJECT

public:
    /// Watches the whole application for as long as it lives.
    InputFilter();
    /// Drops the events that nobody meant.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A key that was let go.
    struct Release {
        quint32 scanCode = 0;
        quint64 time = 0;
    };

    /// Says whether to drop a key event on its way into a window.
    bool dropsKey(QKeyEvent& key);
    /// Whether a press comes from holding the key down.
    [[nodiscard]] bool isRepeat(const QKeyEvent& key) const;

    Release m_lastRelease;
};

} // namespace lastpick

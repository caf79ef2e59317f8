#pragma once

#include "nim/take_set.h"
#include "text/failure.h"

#include <QButtonGroup>
#include <QWidget>

namespace lastpick {

/// The amounts from 1 to 9, each of which can be allowed or not.
class TakeToggles : public QWidget {
    Q_OBJECT

public:
    /// Nine toggles that are all off.
    explicit TakeToggles(QWidget* parent = nullptr);

    /// The amounts that are on. They may be too few for a game.
    [[nodiscard]] TakeSet takes() const;
    /// Why they make no game, if they do not. Toggles that are not in use have no fault.
    [[nodiscard]] std::optional<Failure> fault() const;
    /// Turns exactly these amounts on, without a signal.
    void setTakes(const TakeSet& takes);

signals:
    /// The person turned an amount on or off.
    void edited();

private:
    QButtonGroup m_toggles;
};

} // namespace lastpick

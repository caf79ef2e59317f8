#pragma once

#include "play/ui/game_scene.h"

#include <QWidget>

namespace lastpick {

/// A row of ticks or stars that fill up.
class PipRow : public QWidget {
    Q_OBJECT

public:
    /// A row without pips, which takes no room.
    explicit PipRow(QWidget* parent = nullptr);

    /// Shows these pips, or hides if there is no goal.
    void present(const Pips& pips);
    /// A square for each pip.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws those that are done in full, and the others as empty places.
    void paintEvent(QPaintEvent* event) override;

private:
    Pips m_pips;
};

} // namespace lastpick

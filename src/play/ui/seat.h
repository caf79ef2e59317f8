#pragma once

#include "play/ui/game_scene.h"

#include <QWidget>

namespace lastpick {

/// One player's place at the table: a face, a name and a line of figures.
class Seat : public QWidget {
    Q_OBJECT

public:
    /// An empty seat, which still takes its room, so that the headline stays in the middle.
    explicit Seat(QWidget* parent = nullptr);

    /// Shows who sits here. A right-to-left seat has the face on the right.
    void present(const SeatScene& scene);
    /// What is being shown.
    [[nodiscard]] const SeatScene& scene() const { return m_scene; }
    /// The same size whoever sits here.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;
    /// Offers to seat someone else, if the scene allows that.
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    SeatScene m_scene;
};

} // namespace lastpick

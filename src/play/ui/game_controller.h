#pragma once

#include "play/ui/game_scene.h"

#include <QObject>

namespace lastpick {

/// Whether a person can see a controller's scene.
enum class Sight { Hidden, Shown };

/// Decides what a table shows and what a move on it means. Each page has one or more.
class GameController : public QObject {
    Q_OBJECT

public:
    /// The scene for the present state, in the current language.
    [[nodiscard]] virtual GameScene scene() = 0;
    /// Takes a whole move, which is legal in the scene's position.
    virtual void play(const Move& move) = 0;

signals:
    /// scene() would now give something else.
    void sceneChanged();
    /// Whatever is in the hand belongs to a table that is gone.
    void positionReplaced();
    /// A person has beaten Perfect, which is worth confetti.
    void celebrationDue();
    /// The table has begun or ceased to show this controller.
    void sightChanged(lastpick::Sight sight);
};

} // namespace lastpick

#pragma once

#include "nim/opponent.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace lastpick {

/// The faces that the computer has.
enum class RobotFace { Random, Casual, Sharp, Perfect, Apprentice };

/// What a face shows. Nothing here says who is ahead, so a face cannot give that away.
enum class Mood { Calm, Thinking, Won, Lost };

/// The picture of whoever sits in a seat: a robot, or a disc with a person's first letter.
struct Avatar {
    std::optional<RobotFace> robot;
    Mood mood = Mood::Calm;
    QString name;   ///< A person without one gets a figure in place of a letter.
    int colour = 0; ///< As for Theme::playerColour().

    bool operator==(const Avatar&) const = default;
};

/// The face that a level plays with.
[[nodiscard]] RobotFace faceOf(Level level);
/// Draws an avatar in the largest square that fits the middle of the box.
void paintAvatar(QPainter& painter, const Avatar& avatar, const QRectF& box);

} // namespace lastpick

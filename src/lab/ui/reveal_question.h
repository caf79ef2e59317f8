#pragma once

#include <QWidget>

#include <functional>

namespace lastpick {

/// Reveals a chart that has no marks yet, if the player is sure.
void askBeforeRevealing(QWidget& page, const std::function<void()>& reveal);

} // namespace lastpick

#pragma once

namespace lastpick {

/// Tells Qt how to present boards and their pieces to screen readers. Calling it again does
/// nothing.
void describeBoardsToScreenReaders();

} // namespace lastpick

#pragma once

#include "nim/match.h"
#include "text/codes.h"
#include "text/play_text.h"

namespace lastpick {

/// A code as it is written out again, or why it is refused.
inline QString reread(const QString& code)
{
    const Expected<Position> position = PositionCode::read(code);
    return position ? PositionCode::write(*position) : position.failure().message();
}

/// The code of what a typed move leaves, or why it is refused.
inline QString afterTyping(const QString& code, const QString& typed)
{
    const Position position = *PositionCode::read(code);
    const Expected<Move> move = MoveCode::read(typed, position.rules.kind);
    if (!move)
        return move.failure().message();
    const std::optional<MoveError> error = position.errorIn(*move);
    return error ? PlayText::refusal(*error, position, *move)
                 : PositionCode::write(position.after(*move));
}

} // namespace lastpick

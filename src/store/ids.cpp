#include "store/ids.h"

namespace lastpick {
namespace {

/// Whether text is that many hexadecimal digits in lower case, and nothing else.
bool isHexadecimal(const QString& text, int digits)
{
    return text.size() == digits && QByteArray::fromHex(text.toLatin1()).toHex() == text.toLatin1();
}

} // namespace

bool isGameId(const QString& text)
{
    return isHexadecimal(text, 32);
}

bool isPlayerId(const QString& text)
{
    return text == firstPlayerId || isHexadecimal(text, 16);
}

} // namespace lastpick

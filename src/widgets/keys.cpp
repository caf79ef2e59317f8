#include "widgets/keys.h"

#include <algorithm>
#include <array>

namespace lastpick {
namespace {

/// The digit of a key in the row above the letters, by its place and whatever the layout.
std::optional<int> digitOfPlace(const QKeyEvent& key)
{
    // The keys 0 to 9, as each system numbers them.
#ifdef Q_OS_MACOS
    constexpr std::array<quint32, 10> places{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 place = key.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> places{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const quint32 place = key.nativeScanCode();
#else
    constexpr std::array<quint32, 10> places{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 place = key.nativeScanCode();
#endif
    const auto digit = static_cast<int>(std::ranges::find(places, place) - places.begin());
    return digit < std::ssize(places) ? std::optional(digit) : std::nullopt;
}

} // namespace

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

std::optional<int> digitOf(const QKeyEvent& key)
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9)
        return key.key() - Qt::Key_0;
    if (key.text().size() == 1 && key.text().front().isDigit())
        return key.text().front().digitValue();
    return key.modifiers() == Qt::NoModifier ? digitOfPlace(key) : std::nullopt;
}

} // namespace lastpick

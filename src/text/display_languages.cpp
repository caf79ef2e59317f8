#include "text/display_languages.h"

#include <QLocale>
#include <QSettings>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lastpick {

QStringList displayLanguages()
{
#ifdef Q_OS_WIN
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring tags(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, tags.data(), &size);
    return QString::fromStdWString(tags).split(QChar::Null, Qt::SkipEmptyParts);
#elif defined(Q_OS_MACOS)
    return QSettings().value("AppleLanguages").toStringList();
#else
    // Here Qt names the system's locale after the language of messages, so its list is right.
    return QLocale::system().uiLanguages();
#endif
}

} // namespace lastpick

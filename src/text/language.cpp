#include "text/language.h"

#include <QCoreApplication>
#include <QSettings>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lastpick {
namespace {

/// Puts an embedded catalogue in the translator's place, or leaves the place empty.
void install(QTranslator& translator, const QString& catalogue)
{
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(QStringLiteral(":/translations/%1.qm").arg(catalogue)))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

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

QString catalogueName(Language language)
{
    switch (language) {
    case Language::System:
    case Language::English: break;
    case Language::German: return QStringLiteral("de");
    case Language::Spanish: return QStringLiteral("es");
    case Language::French: return QStringLiteral("fr");
    case Language::Chinese: return QStringLiteral("zh_CN");
    }
    return QStringLiteral("en");
}

std::optional<Language> languageOfTag(const QString& tag)
{
    const QLocale locale(tag.trimmed());
    for (const Language language : languages) {
        // Script and region do not count, so readers of Traditional Chinese get Simplified.
        if (locale.language() == QLocale(catalogueName(language)).language())
            return language;
    }
    return std::nullopt;
}

Language firstSupported(const QStringList& tags)
{
    for (const QString& tag : tags) {
        if (const std::optional<Language> language = languageOfTag(tag))
            return *language;
    }
    return Language::English;
}

QString nativeName(Language language)
{
    switch (language) {
    case Language::System: break;
    case Language::English: return QStringLiteral("English");
    case Language::German: return QStringLiteral("Deutsch");
    case Language::Spanish: return QStringLiteral("Español");
    case Language::French: return QStringLiteral("Français");
    case Language::Chinese: return QStringLiteral("简体中文");
    }
    return {};
}

void Translator::use(Language language)
{
    m_choice = language;
    const QLocale system = QLocale::system();
    const QString name =
        catalogueName(language == Language::System ? firstSupported(displayLanguages()) : language);
    // Numbers follow the language shown, and the region only within that language: Swiss German
    // writes 37.5 where German has 37,5.
    const bool keepsRegion = system.language() == QLocale(name).language();
    QLocale::setDefault(QLocale(keepsRegion ? system.name() : name));
    install(m_qts, QStringLiteral("qtbase_") + name);
    install(m_ours, QStringLiteral("lastpick_") + name);
}

} // namespace lastpick

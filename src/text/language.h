#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

#include <array>
#include <optional>

namespace lastpick {

/// The tags of the languages in which the person wants programs to speak, the favourite first.
/// QLocale's own list may begin with the language of their dates and numbers instead.
[[nodiscard]] QStringList displayLanguages();

enum class Language { System, English, German, Spanish, French, Chinese };
inline constexpr std::array languages{Language::English, Language::German, Language::Spanish,
                                      Language::French, Language::Chinese};

/// The locale name in a language's catalogue files.
[[nodiscard]] QString catalogueName(Language language);

/// The language of a tag such as "de", "de-AT" or "zh_CN", if there is a catalogue for it.
[[nodiscard]] std::optional<Language> languageOfTag(const QString& tag);

/// The first of the person's languages that has a catalogue, or English.
[[nodiscard]] Language firstSupported(const QStringList& tags);

/// A language's name in that language, so that its speakers can find it from any other.
[[nodiscard]] QString nativeName(Language language);

/// Keeps the program's catalogue and Qt's own installed for one language at a time.
class Translator {
public:
    /// Switches text and number formats to the language. Widgets get a LanguageChange event.
    void use(Language language);
    /// What use() was last given.
    [[nodiscard]] Language choice() const { return m_choice; }

private:
    QTranslator m_ours;
    QTranslator m_qts;
    Language m_choice = Language::System;
};

} // namespace lastpick

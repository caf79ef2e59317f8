#include "text/codes.h"
#include "text/keys.h"
#include "text/language.h"
#include "text/play_text.h"
#include "text/rules_text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace lastpick;

namespace {

/// One entry of a catalogue.
struct Message {
    QString source;
    QString comment;
    QStringList translations;
    bool isPlural = false;
    bool isFinished = true;
};

/// Messages by context, source and comment.
using Catalogue = QMap<QString, Message>;

/// Reads the message element at which the reader stands.
Message readMessage(QXmlStreamReader& xml)
{
    Message message{.isPlural = xml.attributes().hasAttribute("numerus")};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            message.comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.isFinished = !xml.attributes().hasAttribute("type");
            while (message.isPlural && xml.readNextStartElement())
                message.translations << xml.readElementText();
            if (!message.isPlural)
                message.translations << xml.readElementText();
        } else {
            xml.skipCurrentElement();
        }
    }
    return message;
}

/// Reads a .ts file; one that cannot be read has no messages.
Catalogue readCatalogue(const QString& path)
{
    QFile file(path);
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Catalogue catalogue;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            const Message message = readMessage(xml);
            catalogue.insert(context + '|' + message.source + '|' + message.comment, message);
        }
    }
    return catalogue;
}

/// The placeholders and the menu mnemonic of a text, in a fixed order.
QStringList markersOf(const QString& text)
{
    QStringList markers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(%L?[1-9n]|&)").globalMatch(text))
        markers << match.captured();
    markers.sort();
    return markers;
}

} // namespace

/// Every catalogue is complete and up to date, and the right one is chosen.
class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    /// Reads the strings that the source has today.
    void initTestCase()
    {
        m_today = readCatalogue(LASTPICK_TODAYS_STRINGS);
        QVERIFY(!m_today.isEmpty());
    }

    /// One row for each language.
    void catalogueIsComplete_data()
    {
        QTest::addColumn<QString>("name");
        for (const Language language : languages)
            QTest::newRow(qPrintable(keyOf(language))) << catalogueName(language);
    }

    /// No string is missing, left over, unfinished or short of a placeholder.
    void catalogueIsComplete()
    {
        QFETCH(const QString, name);
        const Catalogue catalogue =
            readCatalogue(LASTPICK_SOURCE_DIR "/translations/lastpick_" + name + ".ts");
        for (auto wanted = m_today.cbegin(); wanted != m_today.cend(); ++wanted) {
            const bool isNeeded = name != "en" || wanted->isPlural;
            QVERIFY2(!isNeeded || catalogue.contains(wanted.key()),
                     qPrintable("Missing: " + wanted.key()));
        }
        for (auto entry = catalogue.cbegin(); entry != catalogue.cend(); ++entry) {
            QVERIFY2(m_today.contains(entry.key()), qPrintable("Outdated: " + entry.key()));
            QVERIFY2(entry->isFinished && !entry->translations.isEmpty(),
                     qPrintable("Unfinished: " + entry.key()));
            for (const QString& translation : entry->translations) {
                QVERIFY2(!translation.isEmpty() && !translation.contains("(s)"),
                         qPrintable(entry.key()));
                QVERIFY2(markersOf(translation) == markersOf(entry->source),
                         qPrintable(translation));
            }
        }
    }

    /// The person's first language that has a catalogue wins, and English is one of those.
    void picksTheFirstSupportedLanguage()
    {
        QVERIFY(firstSupported({"en-GB", "de"}) == Language::English);
        QVERIFY(firstSupported({"nl-BE", "fr-BE", "en"}) == Language::French);
        QVERIFY(firstSupported({"zh-Hans-SG"}) == Language::Chinese);
        // Qt 6.9 adds the bare "zh" to the list, and Qt 6.4 does not.
        QVERIFY(firstSupported({"zh-TW", "es-419"}) == Language::Chinese);
        QVERIFY(firstSupported({"zh-Hant-HK", "zh", "en"}) == Language::Chinese);
        QVERIFY(firstSupported({"ja"}) == Language::English);
    }

    /// Plurals and percentages follow the language, and codes do not.
    void numbersFollowTheLanguage()
    {
        Translator translator;
        translator.use(Language::English);
        QCOMPARE(PlayText::move(Actor::You, {0, 1}, GameKind::Sticks), "You took 1 stick.");
        QCOMPARE(PlayText::move(Actor::You, {0, 2}, GameKind::Candy),
                 "You took 2 candies from row 1.");
        translator.use(Language::German);
        QCOMPARE(PlayText::totals(1200, 2000, 37.5),
                 "Du 1.200 · Computer 2.000 · 37,5\u00a0% gewonnen");
        QLocale::setDefault(QLocale(QLocale::Dutch));
        QCOMPARE(RulesText::list({"4", "2", "1"}), "4, 2 und 1");
        QCOMPARE(PositionCode::write(sticks(30, 4)), "sticks 30 take 4");
    }

    /// A code may name its game as the window does, and keep the label that a worksheet gives it.
    void translatedNamesWorkInCodes()
    {
        Translator translator;
        for (const Language language : languages) {
            translator.use(language);
            const Expected<Position> pile =
                PositionCode::read(RulesText::gameName(GameKind::Sticks) + " 12");
            const Expected<Position> rows =
                PositionCode::read(RulesText::gameName(GameKind::Candy) + " 1-2");
            const Expected<Position> printed = PositionCode::read(
                QCoreApplication::translate("PuzzlePages", "Code: %1").arg("sticks 12"));
            QVERIFY(pile && *pile == sticks(12));
            QVERIFY(printed && *printed == sticks(12));
            QVERIFY(rows && *rows == candy({1, 2}));
        }
    }

private:
    Catalogue m_today;
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"

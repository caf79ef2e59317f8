#include "app/window_driver.h"

#include "app/launch.h"
#include "lab/ui/chart_pdf.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "nim/solver.h"
#include "print/ui/certificate.h"
#include "print/ui/pdf.h"
#include "print/ui/worksheet_dialog.h"
#include "print/ui/worksheet_pdf.h"
#include "store/settings.h"
#include "store/text_file.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "widgets/choosers.h"

#include <QTest>
#include <QtWidgets>

#include <numeric>

using namespace lastpick;

namespace {

/// The sheet that some options and a seed give.
Worksheet sheetFor(const WorksheetOptions& options, Seed seed = 1)
{
    Dice dice(seed);
    return randomWorksheet(options, dice);
}

/// The codes of a sheet's puzzles.
QStringList codesOf(const Worksheet& sheet)
{
    QStringList codes;
    for (const Position& puzzle : sheet.puzzles)
        codes << PositionCode::write(puzzle);
    return codes;
}

/// Every take-set with both endings.
std::vector<Rules> allPileRules()
{
    std::vector<Rules> all;
    for (int bits = 0; bits < 1 << limits::take.most; ++bits) {
        TakeSet takes;
        for (int amount = 1; amount <= limits::take.most; ++amount) {
            if ((bits & (1 << (amount - 1))) != 0)
                takes.add(amount);
        }
        for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
            if (takes.offersAChoice())
                all.push_back({GameKind::Sticks, takes, ending});
        }
    }
    return all;
}

/// Whether pdftotext is there, and is Poppler's. Git for Windows brings Xpdf's, which has no -bbox.
bool canReadPdf()
{
    QProcess reader;
    reader.setProcessChannelMode(QProcess::MergedChannels);
    reader.start(QStandardPaths::findExecutable("pdftotext"), {"-v"});
    reader.waitForFinished(-1);
    return reader.readAll().contains("Poppler");
}

/// What pdftotext makes of a PDF. The names are relative, since under Wine it is Linux's program.
QString textOf(const QString& path, const QString& form)
{
    const QTemporaryDir place;
    QFile::copy(path, place.filePath("in.pdf"));
    QProcess reader;
    reader.setWorkingDirectory(place.path());
    reader.start(QStandardPaths::findExecutable("pdftotext"),
                 {form, "-enc", "UTF-8", "in.pdf", "out.txt"});
    reader.waitForFinished(-1);
    QFile text(place.filePath("out.txt"));
    return text.open(QIODevice::ReadOnly) ? QString::fromUtf8(text.readAll()) : QString();
}

/// The words on each page of a PDF, with single spaces between them.
QStringList pagesIn(const QString& path)
{
    QStringList pages;
    for (const QString& page : textOf(path, "-layout").split(u'\f', Qt::SkipEmptyParts))
        pages << page.simplified();
    return pages;
}

} // namespace

/// Worksheets, their dialog, and certificates.
class PrintTest : public QObject {
    Q_OBJECT

    /// What is wrong with the longest sheet of some options; empty if nothing is.
    static QString flawIn(WorksheetOptions options)
    {
        options.count = limits::worksheetPuzzles.most;
        std::vector<Position> earlier;
        for (const Position& puzzle : sheetFor(options).puzzles) {
            const QString code = PositionCode::write(puzzle);
            if (puzzle.isOver() || !PositionCode::read(code))
                return code + " cannot be played";
            if (isAmong(puzzle, earlier))
                return code + " comes twice";
            if (puzzle.rules.kind != options.kind
                || puzzle.rules != options.rules.value_or(puzzle.rules))
                return code + " has other rules";
            earlier.push_back(puzzle);
        }
        if (const auto wins = std::ranges::count_if(earlier, isWinning); wins < 16 || wins == 24)
            return QString("%1 are wins").arg(wins);
        return std::ssize(earlier) == options.count ? "" : "too few";
    }

    /// Gives a window's file dialog a name, and reads the PDF.
    QStringList savedIn(const QWidget& window, const QString& name)
    {
        auto* files = window.findChild<QFileDialog*>();
        files->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(name));
        static_cast<QDialog*>(files)->accept();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return pagesIn(m_folder.filePath(name + ".pdf"));
    }

    /// Presses Save first.
    QStringList savedBy(const WorksheetDialog& dialog, const QString& name)
    {
        dialog.findChild<QPushButton*>("save")->click();
        return savedIn(dialog, name);
    }

    /// Reads the box over a window, and gives its first answer. Of the papers, that is A4.
    static QString answerBox(const QWidget& window)
    {
        const auto* box = window.findChild<QMessageBox*>();
        if (!box)
            return {};
        QString text = box->text();
        const QList<QAbstractButton*> buttons = box->buttons();
        const auto isAnswer = [box](QAbstractButton* button) {
            return box->buttonRole(button) == QMessageBox::AcceptRole;
        };
        (*std::ranges::find_if(buttons, isAnswer))->click();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return text;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("sheet.pdf");
    QString m_keyPath = m_folder.filePath("sheet-key.pdf");
    QStringList m_viewed;
    Session m_session{{m_folder.filePath("data")}};
    Settings& m_settings = m_session.settings();
    Dice m_dice{1};

public slots:
    /// Stands in for the system's PDF viewer.
    void view(const QUrl& url) { m_viewed << url.fileName(); }

private slots:
    /// No test starts a real viewer.
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QDesktopServices::setUrlHandler("file", this, "view");
    }

    /// Qt wants its handlers back before they go.
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    /// Every sort of sheet holds different puzzles, with traps among them.
    void sheetsOfEachGame()
    {
        for (const GameKind kind : gameKinds) {
            Rules rules = classicStart(kind).rules;
            for (const auto difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                QCOMPARE(flawIn({.kind = kind, .difficulty = difficulty}), "");
                for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
                    rules.lastPiece = ending;
                    QCOMPARE(flawIn({.kind = kind, .rules = rules, .difficulty = difficulty}), "");
                }
            }
        }
    }

    /// No rules leave too few piles for a full sheet.
    void sheetsForEveryTakeSet()
    {
        for (const Rules& rules : allPileRules())
            QCOMPARE(flawIn({.kind = rules.kind, .rules = rules, .difficulty = Difficulty::Easy}),
                     "");
    }

    /// Neither its place nor the size before it tells a pupil the answer.
    void puzzlesAreShuffled()
    {
        constexpr int sheets = 300;
        std::array<int, 12> trapsAt{};
        int rises = 0;
        for (Seed seed = 0; seed < sheets; ++seed) {
            const Worksheet sheet = sheetFor({.kind = GameKind::Sticks, .rules = Rules{}}, seed);
            for (std::size_t place = 0; place < trapsAt.size(); ++place)
                trapsAt.at(place) += isWinning(sheet.puzzles.at(place)) ? 0 : 1;
            rises += sheet.puzzles[0].piecesLeft() < sheet.puzzles[1].piecesLeft() ? 1 : 0;
        }
        QCOMPARE(std::accumulate(trapsAt.begin(), trapsAt.end(), 0), 4 * sheets);
        QVERIFY(std::ranges::min(trapsAt) > 70 && std::ranges::max(trapsAt) < 130);
        QVERIFY(rises > 120 && rises < 180);
    }

    /// A seed gives the same sheet on every system.
    void seedsKeepTheirPuzzles()
    {
        QCOMPARE(
            codesOf(sheetFor({}, 7)).join(u'/'),
            "sticks 19/sticks 27 take 4/sticks 25/sticks 25 take 4/sticks 15 take 5/sticks 30 take 5/"
            "candy 4-3-6/candy 5-2-3/candy 6-2-5/candy 5-7-2/candy 4-5-7/candy 3-1-2");
        QVERIFY(sheetFor({}, 8).puzzles != sheetFor({}, 7).puzzles);
        QCOMPARE(std::ssize(sheetFor({.count = -3}).puzzles), 1);
        QCOMPARE(std::ssize(sheetFor({.count = 1000}).puzzles), 24);
    }

    /// Each game's sheet shows its sizes and no answer. Its key has every winning move.
    void keyMatchesItsSheet()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        for (const GameKind kind : gameKinds) {
            const Worksheet sheet = sheetFor({.kind = kind}, 7);
            QVERIFY(!savePrintout(worksheetPrintout(sheet), Paper::Letter, m_path, m_keyPath));
            const QStringList pages = pagesIn(m_path);
            const QStringList all = pages + pagesIn(m_keyPath);
            QCOMPARE(all.filter(QString("Sheet %1").arg(sheet.number)), all);
            QVERIFY(pages.size() == 2 && pages.filter("trap").isEmpty());
            const QRegularExpression number(R"( \d+ (?=(sticks|candy|wythoff|kayles) \d))");
            const QStringList answers = all.mid(2).join(u' ').split(number);
            QCOMPARE(answers.size(), 13);
            qsizetype index = 0;
            for (const Position& puzzle : sheet.puzzles) {
                QVERIFY(pages[index / 6].contains("Code: " + PositionCode::write(puzzle)));
                QVERIFY(pages[index / 6].contains(wordsOf(kind).describe(puzzle)));
                const QString& answer = answers[++index];
                const char* start = isWinning(puzzle) ? " First: " : " Second ";
                QVERIFY2(answer.startsWith(PositionCode::write(puzzle) + start),
                         qPrintable(answer));
                for (const QString& move : MoveCode::ofWinningMoves(puzzle))
                    QVERIFY2(answer.contains(u'(' + move + u')'), qPrintable(answer));
            }
        }
    }

    /// A reason shows its sums, or the pattern where bundles are not the secret.
    void reasonsCanBeChecked()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const Worksheet sheet{.puzzles = {sticks(13), candy({3, 5, 7}),
                                          sticks(20, TakeSet{1, 3, 4}), sticks(8), candy({1, 2, 3}),
                                          sticks(14, TakeSet{1, 3, 4})}};
        QVERIFY(!savePrintout(worksheetPrintout(sheet), Paper::A4, m_path, m_keyPath));
        const QString key = pagesIn(m_keyPath).last();
        for (const char* words :
             {"12 = 4 + 4 + 4", "then 2-5-7, with 5 = 4 + 1 and 7 = 4 + 2 + 1", "leaves 16, a trap",
              "repeat every 7", "8 = 4 + 4", "3 = 2 + 1", "14 is a trap"})
            QVERIFY2(key.contains(words), qPrintable(key));
    }

    /// The pupil's chart gives nothing away, and the key explains every pile.
    void chartAndItsKey()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const Rules rules{.takes = {1, 3, 4}};
        QVERIFY(!savePrintout(chartPrintout(rules), Paper::A4, m_path, m_keyPath));
        const QString chart = pagesIn(m_path).join(u' ');
        QVERIFY(chart.contains("Take 1, 3 or 4 sticks.") && chart.contains("27 28 29"));
        QVERIFY(!chart.contains(QRegularExpression(R"(\d is (a|no) )")));
        const QString key = pagesIn(m_keyPath).join(u' ');
        for (int pile = 0; pile < 30; ++pile) {
            const bool isTrap = pile % 7 == 0 || pile % 7 == 2;
            QVERIFY(key.contains(QString(" %1 is %2 trap").arg(pile).arg(isTrap ? "a" : "no")));
        }
        QVERIFY(key.contains("100 is a trap") && key.contains("So go second."));
    }

    /// The charts of the further games fit one page, and their keys give the published results.
    void furtherChartsArePrinted()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        for (const auto& [kind, result] : {std::pair(GameKind::Wythoff, "6-10 is a trap"),
                                           std::pair(GameKind::Kayles, "11 plays like 6 ")}) {
            QVERIFY(!savePrintout(chartPrintout(classicStart(kind).rules), Paper::Letter, m_path,
                                  m_keyPath));
            QCOMPARE(pagesIn(m_path).size(), 1);
            QVERIFY(!pagesIn(m_path).first().contains(result));
            QVERIFY(pagesIn(m_keyPath).join(u' ').contains(result));
        }
    }

    /// The dialog's choices reach the PDF, which is the sheet that was on show.
    void dialogSavesWhatWasChosen()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const WorksheetDialog dialog(m_dice, m_settings, nullptr);
        dialog.findChild<Stepper*>("count")->setValue(7);
        dialog.findChild<QComboBox*>("sheet")->setCurrentIndex(1); // Matchsticks.
        dialog.findChild<QComboBox*>("rules")->setCurrentIndex(1); // The same in every puzzle.
        dialog.findChild<QComboBox*>("ending")->setCurrentIndex(static_cast<int>(LastPiece::Loses));
        const QStringList pages = savedBy(dialog, "class 4.b");
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages.join(u' ').count(QRegularExpression(R"(sticks \d+ misere)")), 7);
        QVERIFY(answerBox(dialog).contains("class 4.b-key.pdf"));
        QCOMPARE(std::exchange(m_viewed, {}), QStringList({"class 4.b-key.pdf", "class 4.b.pdf"}));
        QCOMPARE(savedBy(dialog, "again"), pages);
    }

    /// The file dialog has not seen the key's name, so nothing is written before that is settled.
    void noKeyIsReplacedUnasked()
    {
        QVERIFY(!TextFile::write(m_folder.filePath("old-key.pdf"), "mine"));
        const WorksheetDialog dialog(m_dice, m_settings, nullptr);
        savedBy(dialog, "old");
        QCOMPARE(*TextFile::read(m_folder.filePath("old-key.pdf")), "mine");
        QVERIFY(!QFile::exists(m_folder.filePath("old.pdf")));
        QCOMPARE(answerBox(dialog), "old-key.pdf already exists.");
        QVERIFY(TextFile::read(m_folder.filePath("old-key.pdf"))->startsWith("%PDF"));
    }

    /// The menu opens the dialog, and --worksheet writes a seed's sheet without one.
    void windowAndFlagLeadHere()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const QStringList flags{"lastpick", "--paper", "a4",     "--worksheet", m_path,
                                "--seed",   "7",       "--lang", "en"};
        QCOMPARE(Launch(flags, Desktop::Present).exec(), ExitStatus::Success);
        for (const QString& path : {m_path, m_keyPath})
            QVERIFY(
                pagesIn(path).first().contains(QString("Sheet %1").arg(sheetFor({}, 7).number)));
        const WindowDriver driver;
        driver.openTeacherPage("Paper");
        driver.press("worksheet");
        QVERIFY(driver.window().findChild<WorksheetDialog*>()->isVisible());
    }

    /// --worksheet replaces a key of its own, and no other file of that name.
    void theFlagReplacesOnlyItsOwnKey()
    {
        const QStringList flags{"lastpick", "--paper", "a4", "--worksheet", m_path};
        QVERIFY(!TextFile::write(m_keyPath, "%PDF-1.4 somebody else's"));
        QCOMPARE(Launch(flags, Desktop::Missing).exec(), ExitStatus::Inaccessible);
        QCOMPARE(*TextFile::read(m_keyPath), "%PDF-1.4 somebody else's");
        QVERIFY(QFile::remove(m_keyPath));
        for (int run = 0; run < 2; ++run)
            QCOMPARE(Launch(flags, Desktop::Missing).exec(), ExitStatus::Success);
    }

    /// The preview follows the fields, and shows the key when asked.
    void dialogPreviews()
    {
        WorksheetDialog dialog(m_dice, m_settings, nullptr);
        dialog.show();
        auto* preview = dialog.findChild<QWidget*>("preview");
        const QImage first = preview->grab().toImage();
        QCOMPARE(preview->grab().toImage(), first);
        dialog.findChild<QPushButton*>("again")->click();
        const QImage second = preview->grab().toImage();
        QVERIFY(second != first);
        dialog.findChild<OptionBar*>()->findChildren<QAbstractButton*>().last()->click();
        QVERIFY(preview->grab().toImage() != second);
    }

    /// What cannot be printed is refused with its cause, until it is put right.
    void dialogRefusesTheImpossible()
    {
        const WorksheetDialog dialog(m_dice, m_settings, nullptr);
        dialog.findChild<TakeToggles*>()->setTakes({1, 2});
        dialog.findChild<QComboBox*>("rules")->setCurrentIndex(1); // The same in every puzzle.
        const auto* save = dialog.findChild<QPushButton*>("save");
        const auto* remark = dialog.findChild<QLabel*>("remark");
        auto* takeOne = dialog.findChild<TakeToggles*>()->findChild<QAbstractButton*>();
        takeOne->click();
        QVERIFY(!save->isEnabled() && remark->text().contains("at least two"));
        takeOne->click();
        QVERIFY(save->isEnabled() && remark->text().isEmpty());
        QTest::keyClicks(dialog.findChild<Stepper*>()->findChild<QLineEdit*>(), "5");
        QVERIFY(!save->isEnabled() && remark->text().contains("1 to 24"));
    }

    /// A name is printed whole and as it is, however wide it is and whatever it looks like.
    void certificateKeepsTheName()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        for (const QString& name : {QString("Zoë <b>%1 & &Co"), QString(40, u'W'), QString()}) {
            QVERIFY(
                !savePrintout(certificatePrintout({{name, GameKind::Candy}}), Paper::A4, m_path));
            const QStringList pages = pagesIn(m_path);
            QCOMPARE(pages.size(), 1);
            const QString words = "Certificate " + name + " has won the Challenge in Candy Trail";
            QVERIFY2(pages.first().contains(words.simplified()), qPrintable(pages.first()));
        }
    }

    /// Arabic letters join, which makes a name narrower than its letters one by one.
    void aNameIsShaped()
    {
        const QString name = "ليلى";
        if (!canReadPdf() || !canPrint(name))
            QSKIP("This needs Poppler's pdftotext, and a font with Arabic.");
        const auto widthOf = [this](const QString& text) {
            if (savePrintout(certificatePrintout({{text}}), Paper::A4, m_path))
                return 0.0;
            const QRegularExpression word("Certificate</word>\\s*<word xMin=.([\\d.]+)");
            return 842 - 2 * word.match(textOf(m_path, "-bbox")).captured(1).toDouble();
        };
        QVERIFY(widthOf(name) < 0.9 * widthOf(name.split("").join(QChar(0x200C))));
    }

    /// Tamil needs a font made for it, and without one Qt would draw black boxes.
    void aMissingScriptIsNoticed()
    {
        QVERIFY(canPrint("Zoë Łukasz") && canPrint({}));
        if (!QFontDatabase::families(QFontDatabase::Tamil).isEmpty())
            QSKIP("This computer has a font with Tamil.");
        QVERIFY(!canPrint("அருண்") && !canPrint("Arun அருண்"));
    }

    /// One PDF has every Challenge won. A name without a font gets a line, and the teacher is told.
    void certificatesForTheClass()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const WindowDriver driver({"--player", "Fox/Finn"});
        const auto offer = [&] {
            driver.openTeacherPage("Paper");
            driver.press("certificates");
            return answerBox(driver.window());
        };
        offer();
        QVERIFY(driver.text("remark").startsWith("Nobody has won"));
        // No font has a code point that Unicode has left unassigned.
        const QString odd = "Zoe \U00050000";
        for (const QString& name : {QString("Hana"), odd, QString("Fox/Finn")}) {
            QVERIFY(!driver.session().playAs({name}));
            Progress(driver.session().player().work())
                .markDone(name == "Hana" ? "kayles-final" : "kayles-final-star");
        }
        Progress(driver.session().player().work()).markDone("sticks-final-star");
        offer();
        const QStringList pages = savedIn(driver.window(), "all");
        QCOMPARE(pages.size(), 3);
        QVERIFY(pages[0].contains("Fox/Finn has won the Challenge in Matchsticks"));
        QVERIFY(pages[2].contains("Certificate has won the Challenge in Ninepins"));
        QVERIFY(answerBox(driver.window()).contains("the letters of " + odd));
        QCOMPARE(std::exchange(m_viewed, {}), QStringList{"all.pdf"});
    }

    /// A pupil's own certificate is named after them.
    void aCertificateIsNamedAfterThePupil()
    {
        const WindowDriver driver({"--player", "Fox/Finn"});
        askToPrint(driver.window(), driver.session().settings(),
                   certificatePrintout({{driver.session().who().name, GameKind::Candy}}));
        answerBox(driver.window());
        QCOMPARE(driver.window().findChild<QLineEdit*>("fileNameEdit")->text(),
                 "Fox_Finn - Candy Trail certificate.pdf");
    }

    /// The country is only the first guess. A choice holds for every PDF after it.
    void thePaperIsRemembered()
    {
        QCOMPARE(actualPaper(Paper::Usual, QLocale::Venezuela), Paper::Letter);
        QCOMPARE(actualPaper(Paper::Usual, QLocale::Spain), Paper::A4);
        const WindowDriver driver;
        const auto pageOfTheFlag = [&] {
            driver.session().flush();
            const Launch run({"lastpick", "--data-dir", driver.pathOf({}), "--worksheet", m_path},
                             Desktop::Missing);
            QFile pdf(m_path);
            return pdf.open(QIODevice::ReadOnly) ? pdf.readAll() : QByteArray();
        };
        const WorksheetDialog dialog(m_dice, driver.session().settings(), nullptr);
        for (const int a4ThenLetter : {0, 1})
            dialog.findChild<QComboBox*>("paper")->setCurrentIndex(a4ThenLetter);
        QVERIFY(pageOfTheFlag().contains("/MediaBox [0 0 612"));
        askToPrint(driver.window(), driver.session().settings(), worksheetPrintout(sheetFor({})));
        WindowDriver::settle();
        QVERIFY(WindowDriver::answerButton(1)->isDefault());
        WindowDriver::confirm(0);
        QCOMPARE(driver.session().settings().get(choices::paper), Paper::A4);
        QVERIFY(pageOfTheFlag().contains("/MediaBox [0 0 595"));
    }

    /// A file that cannot be written is a failure with a cause.
    void unwritableFiles()
    {
        const QString path = m_folder.filePath("missing/sheet.pdf");
        QCOMPARE(
            savePrintout(worksheetPrintout(sheetFor({})), Paper::A4, m_path, path).value().cause,
            Failure::Cause::Inaccessible);
        QCOMPARE(savePrintout(certificatePrintout({Award{}}), Paper::A4, path).value().cause,
                 Failure::Cause::Inaccessible);
    }
};

QTEST_MAIN(PrintTest)
#include "print_test.moc"

#include "gui/window_driver.h"

#include "app/formats/move_code.h"
#include "app/formats/position_code.h"
#include "app/storage/settings.h"
#include "core/coach/puzzle.h"
#include "core/game_spec.h"
#include "core/solver.h"
#include "gui/launch.h"
#include "gui/print/certificate.h"
#include "gui/print/worksheet_dialog.h"
#include "gui/print/worksheet_pdf.h"
#include "gui/theme/option_bar.h"
#include "gui/theme/stepper.h"
#include "gui/theme/take_toggles.h"

#include <QTest>
#include <QtWidgets>

using namespace lastpick;

namespace {

/// The sheet that an order and a seed give.
Worksheet dealt(const WorksheetOrder& order, Seed seed = 1)
{
    Dice dice(seed);
    return dealWorksheet(order, dice);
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

/// Whether there is a program to read PDF files with.
bool canReadPdf()
{
    return !QStandardPaths::findExecutable("pdftotext").isEmpty();
}

/// The words on each page of a PDF, with single spaces between them.
QStringList pagesIn(const QString& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"});
    reader.waitForFinished(-1);
    QStringList pages;
    for (const QString& page : QString::fromUtf8(reader.readAll()).split(u'\f', Qt::SkipEmptyParts))
        pages << page.simplified();
    return pages;
}

} // namespace

/// Worksheets, their dialog, and certificates.
class PrintTest : public QObject {
    Q_OBJECT

    /// What is wrong with the longest sheet of an order; empty if nothing is.
    static QString flawIn(WorksheetOrder order)
    {
        order.count = limits::worksheetPuzzles.most;
        std::vector<Position> earlier;
        for (const Position& puzzle : dealt(order).puzzles) {
            const QString code = PositionCode::write(puzzle);
            if (winningMoves(puzzle).empty() || !PositionCode::read(code))
                return code + " has no answer";
            if (isAmong(puzzle, earlier))
                return code + " comes twice";
            if (puzzle.rules.kind != order.kind
                || puzzle.rules != order.rules.value_or(puzzle.rules))
                return code + " has other rules";
            if (!earlier.empty() && earlier.back().rules.lastPiece == puzzle.rules.lastPiece
                && earlier.back().piecesLeft() > puzzle.piecesLeft())
                return code + " is easier than the one before";
            earlier.push_back(puzzle);
        }
        return std::ssize(earlier) == order.count ? "" : "too few";
    }

    /// Presses Save, gives the file dialog a name, and reads the PDF.
    QStringList savedBy(const WorksheetDialog& dialog, const QString& name)
    {
        dialog.findChild<QPushButton*>("save")->click();
        auto* files = dialog.findChild<QFileDialog*>();
        files->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(name));
        static_cast<QDialog*>(files)->accept();
        QCoreApplication::processEvents();
        return pagesIn(m_folder.filePath(name + ".pdf"));
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("sheet.pdf");
    Disk m_data{m_folder.filePath("data")};
    Settings m_settings{m_data.folder({})};
    Dice m_dice{1};

private slots:
    /// Every sort of sheet holds different puzzles that can be won, from easy to hard.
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

    /// A seed gives the puzzles that it gave in the first release, in whichever order.
    void seedsKeepTheirPuzzles()
    {
        QStringList codes = codesOf(dealt({}, 7));
        codes.sort();
        QCOMPARE(codes,
                 (QStringList{"candy 1-2-5", "candy 4-2-7", "candy 5-6-2", "candy 6-3-4",
                              "candy 7-1-5", "candy 7-6-2", "sticks 15", "sticks 15 take 5",
                              "sticks 18", "sticks 23 take 4", "sticks 25", "sticks 26 take 4"}));
        QVERIFY(dealt({}, 8).puzzles != dealt({}, 7).puzzles);
        QCOMPARE(std::ssize(dealt({.count = -3}).puzzles), 1);
        QCOMPARE(std::ssize(dealt({.count = 1000}).puzzles), 24);
    }

    /// Each page has the sheet's number, and the key has every winning move and a reason.
    void keyMatchesItsSheet()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const Worksheet sheet = dealt({}, 7);
        QVERIFY(!saveWorksheet(sheet, Paper::Letter, m_path));
        const QStringList pages = pagesIn(m_path);
        QCOMPARE(pages.filter(QString("Sheet %1").arg(sheet.number)), pages);
        const QStringList answers =
            pages.mid(2).join(u' ').split(QRegularExpression(R"( \d+ (?=(sticks|candy) \d))"));
        QCOMPARE(answers.size(), 13);
        qsizetype index = 0;
        for (const Position& puzzle : sheet.puzzles) {
            QVERIFY(pages[index / 6].contains("Code: " + PositionCode::write(puzzle)));
            const QString& answer = answers[++index];
            QVERIFY2(answer.startsWith(PositionCode::write(puzzle)), qPrintable(answer));
            for (const QString& move : MoveCode::ofWinningMoves(puzzle))
                QVERIFY2(answer.contains(u'(' + move + u')'), qPrintable(answer));
            QVERIFY2(answer.contains("other player"), qPrintable(answer));
        }
    }

    /// A reason shows its sums, or the pattern where bundles are not the secret.
    void reasonsCanBeChecked()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const Worksheet sheet{
            .puzzles = {sticks(13), candy({3, 5, 7}), sticks(20, TakeSet{1, 3, 4})}};
        QVERIFY(!saveWorksheet(sheet, Paper::A4, m_path));
        const QString key = pagesIn(m_path).last();
        for (const char* words : {"12 = 4 + 4 + 4", "then 2-5-7, with 5 = 4 + 1 and 7 = 4 + 2 + 1",
                                  "leaves 16, a trap", "repeat every 7"})
            QVERIFY2(key.contains(words), qPrintable(key));
    }

    /// The pupil's chart gives nothing away, and the key explains every pile.
    void chartAndItsKey()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const Rules rules{.takes = {1, 3, 4}};
        QVERIFY(
            !saveWorksheet(dealt({.type = SheetType::Chart, .rules = rules}), Paper::A4, m_path));
        QStringList pages = pagesIn(m_path);
        const QString chart = pages.takeFirst();
        QVERIFY(chart.contains("Take 1, 3 or 4 sticks.") && chart.contains("27 28 29"));
        QVERIFY(!chart.contains(QRegularExpression(R"(\d is a )")));
        const QString key = pages.join(u' ');
        for (int pile = 0; pile < 30; ++pile) {
            const bool isTrap = pile % 7 == 0 || pile % 7 == 2;
            QVERIFY(key.contains(QString(" %1 is a %2").arg(pile).arg(isTrap ? "trap" : "win")));
        }
        QVERIFY(key.contains("100 is a trap") && key.contains("So go second."));
    }

    /// The dialog's choices reach the PDF, which is the sheet that was on show.
    void dialogSavesWhatWasChosen()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const WorksheetDialog dialog({.count = 7}, m_dice, m_settings, nullptr);
        dialog.findChild<QComboBox*>("sheet")->setCurrentText("Matchsticks");
        dialog.findChild<QComboBox*>("rules")->setCurrentText("The same in every puzzle");
        dialog.findChild<QComboBox*>("ending")->setCurrentText("The last move loses");
        const QStringList pages = savedBy(dialog, "class 4.b");
        QCOMPARE(pages.size(), 3);
        QCOMPARE(pages.last().count(QRegularExpression(R"(sticks \d+ misere)")), 7);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(savedBy(dialog, "again"), pages);
    }

    /// The menu opens the dialog, and --worksheet writes a seed's sheet without one.
    void windowAndFlagLeadHere()
    {
        if (!canReadPdf())
            QSKIP("Reading the PDF needs Poppler's pdftotext.");
        const QStringList flags{"lastpick", "--paper", "a4",     "--worksheet", m_path,
                                "--seed",   "7",       "--lang", "en"};
        QCOMPARE(Launch(flags, Desktop::Present).finish(), ExitStatus::Success);
        QVERIFY(pagesIn(m_path).first().contains(QString("Sheet %1").arg(dealt({}, 7).number)));
        const WindowDriver driver;
        driver.action("worksheet").trigger();
        QVERIFY(driver.window().findChild<WorksheetDialog*>()->isVisible());
    }

    /// The preview follows the fields, and shows the key when asked.
    void dialogPreviews()
    {
        WorksheetDialog dialog({}, m_dice, m_settings, nullptr);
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
        const WorksheetDialog dialog({.rules = Rules{.takes = {1, 2}}}, m_dice, m_settings,
                                     nullptr);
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
            QVERIFY(!saveCertificate(name, GameKind::Candy, Paper::A4, m_path));
            const QStringList pages = pagesIn(m_path);
            QCOMPARE(pages.size(), 1);
            const QString words = "Certificate " + name + " has won the Challenge in Candy Trail";
            QVERIFY2(pages.first().contains(words.simplified()), qPrintable(pages.first()));
        }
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
        WorksheetDialog dialog({}, m_dice, driver.session().settings(), nullptr);
        for (const int a4ThenLetter : {0, 1})
            dialog.findChild<QComboBox*>("paper")->setCurrentIndex(a4ThenLetter);
        QVERIFY(pageOfTheFlag().contains("/MediaBox [0 0 612"));
        Paper answer = Paper::Usual;
        askForPaper(driver.window(), driver.session().settings(),
                    [&](Paper paper) { answer = paper; });
        WindowDriver::settle();
        QVERIFY(qobject_cast<QPushButton*>(driver.button("US Letter"))->isDefault());
        driver.press("A4");
        QCOMPARE(answer, Paper::A4);
        QVERIFY(pageOfTheFlag().contains("/MediaBox [0 0 595"));
    }

    /// A file that cannot be written is a failure with a cause.
    void unwritableFiles()
    {
        const QString path = m_folder.filePath("missing/sheet.pdf");
        QCOMPARE(saveWorksheet(dealt({}), Paper::A4, path).value().cause,
                 Failure::Cause::Inaccessible);
        QCOMPARE(saveCertificate("", GameKind::Sticks, Paper::A4, path).value().cause,
                 Failure::Cause::Inaccessible);
    }
};

QTEST_MAIN(PrintTest)
#include "print_test.moc"

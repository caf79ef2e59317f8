#include "app/more_page.h"
#include "app/window_driver.h"
#include "learn/lesson.h"
#include "play/ui/note_card.h"
#include "school/lesson_plan.h"
#include "school/work_board.h"
#include "widgets/label.h"
#include "widgets/style.h"

#include <QAction>
#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QRawFont>
#include <QScrollArea>
#include <QTableView>
#include <QTest>

using namespace lastpick;

namespace {

constexpr double textContrast = 4.5;
constexpr double markContrast = 3;

/// Checks that each colour stands out from each ground by at least a ratio.
void checkContrast(const QList<QColor>& colours, const QList<QColor>& grounds, double least)
{
    for (const QColor& colour : colours) {
        for (const QColor& ground : grounds) {
            const double ratio = contrastBetween(colour, ground);
            QVERIFY2(
                ratio >= least,
                qPrintable(
                    QStringLiteral("%1 on %2: %3").arg(colour.name(), ground.name()).arg(ratio)));
        }
    }
}

/// The colour that results when a see-through one is laid over another.
QColor layered(const QColor& ground, const QColor& layer)
{
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(ground);
    QPainter(&image).fillRect(image.rect(), layer);
    return image.pixelColor(0, 0);
}

/// Checks that everything in a window lies inside it, and that no label has to shrink out of sight.
void checkNothingClipped(const QWidget& window, const QString& scene)
{
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const QString where =
            scene + ": " + widget->metaObject()->className() + u' ' + widget->objectName();
        const QWidget* parent = widget->parentWidget();
        const bool scrolls = qobject_cast<QScrollArea*>(parent->parentWidget()) != nullptr;
        QVERIFY2(scrolls || widget->size().isEmpty() || parent->rect().contains(widget->geometry()),
                 qPrintable(where));
        if (qobject_cast<const Button*>(widget) != nullptr)
            QVERIFY2(widget->width() >= widget->minimumSizeHint().width(), qPrintable(where));
        if (const auto* label = qobject_cast<const Label*>(widget);
            label != nullptr && !label->text().isEmpty()) {
            const QFont font = label->shownFont();
            const QRect needed =
                QFontMetrics(font).boundingRect(label->rect(), Qt::TextWordWrap, label->text());
            QVERIFY2(needed.height() <= label->height() + 1 && font.pixelSize() >= theme().em(0.6),
                     qPrintable(where));
        }
    }
}

/// Checks the scenes of a game: the biggest table with its setup and hints, the end and the review.
void checkGameScenes(const WindowDriver& driver)
{
    const QRect board = driver.board().geometry();
    for (int press = 0; press < 4; ++press) {
        driver.shortcut("hint");
        checkNothingClipped(driver.window(), "hint");
        QCOMPARE(driver.board().geometry(), board);
        QVERIFY(driver.board().boxOf({0, 0}).height() >= theme().unit);
    }
    driver.shortcut("setup");
    checkNothingClipped(driver.window(), "setup");
    WindowDriver::key(Qt::Key_Escape);
    driver.window().filesAndCodes().start(sticks(6));
    WindowDriver::settle();
    driver.playSingles();
    checkNothingClipped(driver.window(), "ending");
    Action(driver.scene().cards.at(1).action).run();
    for (const char* scene : {"review", "secret"}) {
        WindowDriver::settle();
        checkNothingClipped(driver.window(), scene);
        QCOMPARE(driver.board().geometry(), board);
        Action(driver.scene().leftActions.front()).run();
    }
}

/// Checks each of the more games at its biggest, with its hints, its chart and its Challenge.
void checkMoreGames(const WindowDriver& driver)
{
    for (const GameKind kind : moreGames) {
        Position biggest = classicStart(kind);
        biggest.rows.assign(specOf(kind).rowCount.most, specOf(kind).rowSize.most);
        driver.window().filesAndCodes().start(biggest);
        for (const char* name : {"hint", "hint", "hint", "hint", "setup"}) {
            driver.shortcut(name);
            checkNothingClipped(driver.window(), name);
        }
        WindowDriver::key(Qt::Key_Escape);
        driver.window().pages().openLesson(keyOf(kind) + "-final");
        WindowDriver::settle();
        checkNothingClipped(driver.window(), "challenge");
        driver.window().pages().openTask(Lesson::chart(classicStart(kind).rules));
        WindowDriver::settle();
        checkNothingClipped(driver.window(), "chart");
    }
}

/// Checks how each lesson opens.
void checkLessons(const WindowDriver& driver)
{
    for (const Lesson& lesson : allLessons()) {
        const QString key = QString::fromStdString(lesson.key);
        driver.window().pages().openLesson(key);
        WindowDriver::settle();
        checkNothingClipped(driver.window(), key);
    }
}

/// Checks the open dialog, as on a screen that is no bigger than the window, or else the window.
void checkWhatIsOnTop(const WindowDriver& driver, const QString& scene)
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr)
        dialog->resize(dialog->size().boundedTo(driver.window().size()));
    WindowDriver::settle();
    checkNothingClipped(dialog ? *dialog : driver.window(), scene);
    QVERIFY2(!dialog || driver.window().rect().contains(dialog->rect()), qPrintable(scene));
}

/// Checks the other pages, the players' sheet and the dialogs as they open.
void checkOtherScenes(const WindowDriver& driver)
{
    for (const char* name : {"more", "learn", "lab", "players", "statistics", "help", "about"}) {
        driver.action(name).trigger();
        WindowDriver::settle();
        checkWhatIsOnTop(driver, name);
        WindowDriver::key(Qt::Key_Escape);
    }
}

/// Checks each tab of the Teacher page, and each sheet and dialog that it opens.
void checkTeacherPage(const WindowDriver& driver)
{
    Roster& roster = driver.session().roster();
    const QString classId = Classes(roster).findOrAdd("Mathematics club 5a")->id;
    Classes(roster).findOrAddPlayer({"Wilhelmina Willow-Warbler", "Mathematics club 5a"});
    WorkBoard(driver.session()).set(LessonPlan::all().first().work(), classId);
    const QList<std::pair<QString, QStringList>> ways{
        {"Work", {}},          {"Work", {"setWork"}}, {"Work", {"setWork", "addPosition"}},
        {"Work", {"collect"}}, {"Lessons", {}},       {"Pupils", {}},
        {"Pupils", {"add"}},   {"Pupils", {"move"}},  {"Pupils", {"pin"}},
        {"Paper", {}},         {"Paper", {"chart"}},  {"Paper", {"worksheet"}}};
    for (const auto& [tab, buttons] : ways) {
        driver.openTeacherPage(tab);
        for (const QString& button : buttons)
            driver.press(button);
        if (tab == "Lessons")
            WindowDriver::click(driver.visible<QTableView>("grid")->viewport(), {20, 10});
        checkWhatIsOnTop(driver, tab + buttons.join(u' '));
        for (qsizetype open = buttons.size(); open > 0; --open)
            WindowDriver::key(Qt::Key_Escape);
    }
    driver.press("leave");
    QVERIFY(!Classes(roster).erase(classId));
}

/// The names of the widgets that Tab visits, from the focus round to the focus.
QStringList tabRound()
{
    QStringList names;
    const QWidget* first = QApplication::focusWidget();
    do {
        const QWidget* focus = QApplication::focusWidget();
        names << (focus->accessibleName().isEmpty() ? focus->property("text").toString()
                                                    : focus->accessibleName());
        WindowDriver::key(Qt::Key_Tab);
    } while (QApplication::focusWidget() != first && names.size() < 40);
    return names;
}

} // namespace

/// What everyone needs in order to play: contrast, room, the keyboard, and their own language.
class LookTest : public QObject {
    Q_OBJECT

private slots:
    /// Text and marks on paper and on every felt, in light, in dark and in high contrast.
    void themesHaveContrast()
    {
        QCOMPARE(qRound(contrastBetween(Qt::white, 0x767676) * 100), 454); // WCAG's own example.
        for (const Theme& look :
             {Theme{}, darkTheme(), contrastTheme(QPalette(Qt::black, Qt::black))}) {
            checkContrast({look.text, look.softText, look.warning, look.accent},
                          {look.bar, look.page, look.card}, textContrast);
            checkContrast({look.onAccent}, {look.accent}, textContrast);
            checkContrast({look.onGold}, {look.gold, look.win, look.trap}, textContrast);
            for (const GameKind kind : gameKinds) {
                const Felt felt = look.felt(artOf(kind).felt);
                checkContrast({look.feltText, look.feltSoftText, look.win,
                               look.feltPalette().color(QPalette::Link)},
                              {felt.centre}, textContrast);
                checkContrast({look.gold, look.trap}, {felt.centre}, markContrast);
                checkContrast({look.feltText}, {layered(felt.centre, look.feltLight)},
                              textContrast);
            }
        }
        for (int player = 0; player < 8; ++player)
            checkContrast({Qt::white}, {Theme::playerColour(player)}, textContrast);
    }

    /// The choice of colours reaches the bar and the felt at once, and can be taken back.
    void coloursSwitchLive()
    {
        const WindowDriver driver;
        for (const ColourChoice choice :
             {ColourChoice::Dark, ColourChoice::Light, ColourChoice::Dark, ColourChoice::System}) {
            driver.appearance().setColours(choice);
            WindowDriver::settle();
            const Theme wanted = choice == ColourChoice::Dark ? darkTheme() : Theme{};
            const QImage shown = driver.window().grab().toImage();
            QCOMPARE(shown.pixelColor(shown.rect().topRight()), wanted.bar);
            QCOMPARE_LT(contrastBetween(shown.pixelColor(shown.rect().bottomLeft()),
                                        wanted.felt(artOf(GameKind::Sticks).felt).edge),
                        1.1);
        }
    }

    /// A system that is set to high contrast is followed.
    void highContrastIsFollowed()
    {
        Style style;
        QPalette system(Qt::black, Qt::black);
        style.polish(system);
        QCOMPARE(system.color(QPalette::Window), Qt::black);
        QCOMPARE(style.current().felt(artOf(GameKind::Sticks).felt).centre.value(), 0);
    }

    /// On a projector the count, the turn and the rule can be read from the back of a classroom.
    void textGrowsWithTheWindow()
    {
        const WindowDriver driver;
        driver.resize({1920, 1080});
        for (const char* page : {"sticks", "candy"}) {
            driver.shortcut(page);
            QCOMPARE_GE(driver.visible<Label>("headline")->shownFont().pixelSize(), 32);
            QCOMPARE_GE(driver.visible<Label>("subline")->shownFont().pixelSize(), 24);
        }
        const QSizeF lane = driver.board().boardLayout().lanes.front().size();
        QCOMPARE_GE(fittedFont("5", lane / countZoom, {TextRole::Headline}).pixelSize() * countZoom,
                    96);
        driver.shortcut("fullScreen");
        QVERIFY(driver.window().isFullScreen());
    }

    /// Teaching, right, wrong and done each have a card of their own, on which the words are bigger
    /// than any others below the headline.
    void verdictsLookDifferent()
    {
        const WindowDriver driver;
        auto* card = driver.visible<NoteCard>("card");
        const Label* note = driver.visible<Label>("note");
        QSet<QRgb> colours;
        for (const Tone tone : {Tone::Teaching, Tone::Right, Tone::Wrong, Tone::Done}) {
            card->present("Count in bundles of 4, and take what is left over.", tone, "Why?");
            const QColor face = card->grab().toImage().pixelColor(card->width() / 2, 1);
            colours << face.rgb();
            checkContrast({note->palette().color(note->foregroundRole())}, {face}, 7);
            QCOMPARE_GE(note->shownFont().pixelSize(), theme().em(1.4));
        }
        QCOMPARE(colours.size(), 4);
    }

    /// At the default starts, every piece is big enough for a finger.
    void piecesAreEasyToHit()
    {
        const WindowDriver driver;
        for (const char* page : {"sticks", "candy"}) {
            driver.shortcut(page);
            for (const PieceButton* piece : driver.board().pieces().all())
                QVERIFY(std::min(piece->width(), piece->height()) >= theme().controlHeight());
        }
    }

    /// A piece under the pointer lights up only if a click would take it.
    void hoverShowsWhatCanBeTaken()
    {
        const WindowDriver driver({"candy 3-3"});
        driver.clickPiece({0, 0});
        for (const int row : {0, 1}) {
            const QRect box = driver.board().boxOf({row, 2});
            const QPixmap before = driver.board().grab(box);
            QTest::mouseMove(driver.window().windowHandle(),
                             driver.board().mapTo(&driver.window(), box.center()));
            QCOMPARE(driver.board().grab(box).toImage() != before.toImage(), row == 0);
        }
    }

    /// A touch screen can play without hovering.
    void touchTakesPieces()
    {
        const WindowDriver driver;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = driver.window().windowHandle();
        const QPoint point =
            driver.board().mapTo(&driver.window(), driver.board().boxOf({0, 2}).center());
        QTest::touchEvent(window, screen.get()).press(0, point);
        QTest::touchEvent(window, screen.get()).release(0, point);
        WindowDriver::settle();
        QVERIFY(driver.board().pieces().at({0, 2})->isTaken());
    }

    /// The bundled font draws both weights of every role, whatever the system has.
    void textIsInTheBundledFont()
    {
        const WindowDriver driver;
        QCOMPARE(QFontInfo(QApplication::font()).family(), "Open Sans");
        const QRawFont body = QRawFont::fromFont(theme().font(TextRole::Body));
        const QRawFont headline =
            QRawFont::fromFont(driver.visible<Label>("headline")->shownFont());
        QCOMPARE(body.familyName() + ", " + headline.familyName(), "Open Sans, Open Sans");
        // A face that is only drawn thicker would have the same widths.
        QVERIFY(body.fontTable("hmtx") != headline.fontTable("hmtx"));
    }

    /// Every language in the smallest window, and in a small one with a font of 16 points.
    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("fontPixels");
        QTest::addColumn<QSize>("size");
        for (const Language language : languages) {
            QTest::addRow("%s small", qPrintable(keyOf(language)))
                << keyOf(language) << 12 << QSize(800, 480);
            QTest::addRow("%s big font", qPrintable(keyOf(language)))
                << keyOf(language) << 21 << QSize(800, 600);
        }
    }

    /// Goes through every page and dialog.
    void nothingIsClipped()
    {
        QFETCH(const QString, language);
        QFETCH(const int, fontPixels);
        QFETCH(const QSize, size);
        WindowDriver driver;
        driver.stop();
        QFont font = QApplication::font();
        font.setPixelSize(fontPixels);
        QApplication::setFont(font);
        driver.start({"--lang", language, "candy 15-14-13-11-9-7 misere"});
        driver.window().resize(size);
        WindowDriver::settle();
        checkGameScenes(driver);
        checkMoreGames(driver);
        checkOtherScenes(driver);
        checkTeacherPage(driver);
        checkLessons(driver);
        QCOMPARE(driver.window().size(), size);
    }

    /// Tab goes from the pieces to the buttons and round to the bar, and cannot leave a sheet.
    void tabOrderIsNatural()
    {
        const WindowDriver driver({"candy 3-4"});
        driver.playByMouse({1, 1});
        QCOMPARE(tabRound().join(u'|'),
                 "Row 2, candy 2 of 2|Undo|Hint|New game|Set up…|Candy Trail|Statistics|Player 1");
        driver.shortcut("setup");
        QCOMPARE(
            tabRound().join(u'|'),
            "Perfect|You|Candies in row 1|Candies in row 2|Surprise me|Rows|Wins|Code|Cancel|Start");
    }

    /// The menu switches every text in the middle of a game, and the choice is remembered.
    void languageSwitchesLive()
    {
        WindowDriver driver({"sticks 9"});
        driver.playByMouse({0, 1});
        driver.shortcut("hint");
        driver.clickPiece({0, 0});
        auto* menu = driver.window().findChild<QMenu*>("languageMenu");
        emit menu->aboutToShow();
        menu->actions().at(2)->trigger();
        WindowDriver::settle();
        QCOMPARE(driver.text("headline"), "Du bist dran");
        QVERIFY(driver.text("note").startsWith("Von hier aus kannst du gewinnen!"));
        QVERIFY(driver.visible<QListWidget>("history")->item(1)->text().startsWith("Du hast"));
        QCOMPARE(driver.scene().rightSeat.name, "Perfekt");
        QCOMPARE(driver.board().pieces().at({0, 1})->accessibleName(), "Streichholz 2 von 7");
        QCOMPARE(driver.board().hand().count(), 1);
        driver.start();
        driver.shortcut("statistics");
        QCOMPARE(driver.button("close")->text(), "Schließen");
    }
};

QTEST_MAIN(LookTest)
#include "look_test.moc"

#include "app/window_driver.h"
#include "widgets/painting.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QScroller>
#include <QTest>
#include <QWindow>

using namespace lastpick;

namespace {

/// A key as the window system reports it.
struct RawKey {
    Qt::Key key = Qt::Key_unknown;
    quint32 scanCode = 0;
    QString text;
};

/// Sends one key event to a window as X11 would: with a time, and without a word about repeats.
/// Says whether the window took it.
bool send(const WindowDriver& driver, QEvent::Type type, const RawKey& key, quint64 time)
{
    // macOS knows a key's place by its virtual key, and the others by its scan code.
    QKeyEvent event(type, key.key, {}, key.scanCode, key.scanCode, 0, key.text);
    event.setTimestamp(time);
    event.ignore();
    QApplication::sendEvent(driver.window().windowHandle(), &event);
    WindowDriver::settle();
    return event.isAccepted();
}

/// Holds a key down from that time on, for five repeats.
void hold(const WindowDriver& driver, const RawKey& key, quint64 time)
{
    for (int repeat = 0; repeat <= 5; ++repeat, time += 40) {
        send(driver, QEvent::KeyPress, key, time);
        send(driver, QEvent::KeyRelease, key, time + 40);
    }
}

} // namespace

/// Input as people really give it.
class InputTest : public QObject {
    Q_OBJECT

private slots:
    /// A held digit plays one turn, and pressing it again plays another.
    void aHeldDigitActsOnce()
    {
        const WindowDriver driver;
        hold(driver, {Qt::Key_1, 99, "1"}, 1000);
        QCOMPARE(driver.model().match().game.ply(), 2);
        hold(driver, {Qt::Key_1, 99, "1"}, 1260);
        QCOMPARE(driver.model().match().game.ply(), 4);
    }

    /// Enter that is held on the last turn does not go on to press Play again.
    void aHeldEnterLeavesTheResult()
    {
        const WindowDriver driver({"sticks 4"});
        driver.clickPiece({0, 0});
        hold(driver, {Qt::Key_Return, 99, "\r"}, 1000);
        QCOMPARE(driver.text("headline"), "Perfect wins");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.text("headline"), "Your turn");
    }

    /// A repeat of H is kept from being a shortcut, but an arrow still repeats.
    void onlyMovingKeysRepeat()
    {
        const WindowDriver driver;
        const RawKey hint{Qt::Key_H, 99, "h"};
        QVERIFY(!send(driver, QEvent::ShortcutOverride, hint, 1000));
        send(driver, QEvent::KeyRelease, hint, 1500);
        QVERIFY(send(driver, QEvent::ShortcutOverride, hint, 1500));
        hold(driver, {Qt::Key_Right, 98}, 2000);
        QCOMPARE(driver.board().cursorPlace().index, 6);
    }

    /// A double click takes a piece or presses a button once. Undo counts every click.
    void aDoubleClickActsOnce()
    {
        const WindowDriver driver;
        WindowDriver::doubleClick(&driver.board(), driver.board().boxOf({0, 3}).center());
        QCOMPARE(driver.board().hand().count(), 1);
        WindowDriver::doubleClick(driver.button("hint"));
        QVERIFY(driver.text("note").startsWith("You can win from here!"));
        driver.playByMouse({0, 1});
        driver.playByMouse({0, 3});
        WindowDriver::doubleClick(driver.button("undo"));
        QCOMPARE(driver.shown(), sticks(21));
    }

    /// A wheel that passes over a box neither turns it nor gives it the focus.
    void aPassingWheelChangesNothing()
    {
        const WindowDriver driver;
        QVERIFY(driver.session().roster().add("Fox"));
        driver.shortcut("setup");
        driver.press("friendCard");
        auto* box = driver.visible<QComboBox>("friends");
        const auto turnWheel = [box] {
            const QPoint point = box->mapTo(box->window(), box->rect().center());
            QWheelEvent wheel(point, box->window()->mapToGlobal(point), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel);
            qApp->notify(box->window()->windowHandle(), &wheel);
        };
        turnWheel();
        QVERIFY(!box->hasFocus());
        QCOMPARE(box->currentText(), "A guest");
        box->setFocus();
        turnWheel();
        QCOMPARE(box->currentText(), "Fox");
#if defined(Q_OS_LINUX) && QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
        QCOMPARE(box->accessibleDescription(), "Fox"); // All that Orca reads of the choice.
#endif
    }

    /// On AZERTY the key with the 2 types "é", and plays 2 all the same.
    void theDigitRowPlaysOnAnyLayout()
    {
#ifdef Q_OS_MACOS
        constexpr quint32 placeOfTwo = 19;
#elif defined(Q_OS_WIN)
        constexpr quint32 placeOfTwo = 3;
#else
        constexpr quint32 placeOfTwo = 11;
#endif
        const WindowDriver driver;
        send(driver, QEvent::KeyPress, {Qt::Key_Eacute, placeOfTwo, "é"}, 1000);
        QCOMPARE(driver.shown(), sticks(16));
    }

    /// The focus mark comes with the first key, and goes with the next click.
    void theFocusMarkFollowsTheKeyboard()
    {
        const WindowDriver driver;
        QVERIFY(!showsFocus(*QApplication::focusWidget()));
        WindowDriver::key(Qt::Key_Right);
        QVERIFY(showsFocus(*QApplication::focusWidget()));
        driver.clickPiece({0, 5});
        QVERIFY(!showsFocus(*QApplication::focusWidget()));
    }

    /// A finger scrolls every list and every long text, not only the players' tiles.
    void everyListScrollsByTouch()
    {
        const WindowDriver driver;
        driver.shortcut("help");
        QVERIFY(
            QScroller::hasScroller(driver.visible<QAbstractScrollArea>("helpText")->viewport()));
    }
};

QTEST_MAIN(InputTest)
#include "input_test.moc"

#include "app/window_driver.h"

#include "nim/solver.h"
#include "text/codes.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

namespace lastpick {
namespace {

/// The window that gets the keys: an open dialog, or else the active one.
QWindow* keyWindow()
{
    const QWidget* dialog = QApplication::activeModalWidget();
    return (dialog != nullptr ? dialog : QApplication::activeWindow())->windowHandle();
}

} // namespace

char* toString(const Position& position)
{
    return QTest::toString(PositionCode::write(position));
}

WindowDriver::WindowDriver(const QStringList& arguments, Pace pace) : m_pace(pace)
{
    qputenv("LANGUAGE", "en"); // Unless a test asks for another, whatever the machine speaks.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // Those could not be typed into.
    // What a person sees with 96 dots to the inch; the offscreen platform has its own idea.
    QFont font = QApplication::font();
    font.setPixelSize(12);
    QApplication::setFont(font);
    start(arguments);
}

WindowDriver::~WindowDriver()
{
    stop();
}

void WindowDriver::stop()
{
    m_launch.reset();
}

void WindowDriver::start(const QStringList& arguments)
{
    stop();
    QStringList all{"lastpick", "--seed", "7", "--data-dir", m_folder.path()};
    if (m_pace == Pace::Instant)
        all << "--no-delay";
    m_launch = std::make_unique<Launch>(all + arguments, Desktop::Present);
    if (!m_launch->window())
        qFatal("The arguments opened no window");
    window().setProperty("disk", QVariant::fromValue(&session().dataFolder()));
    if (!window().isMaximized()) // On Windows, a new size would end that.
        window().resize(990, 630);
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("The window did not become active");
    settle();
}

QString WindowDriver::seats() const
{
    return QStringLiteral("%1: %2 | %3: %4")
        .arg(scene().leftSeat.name, scene().leftSeat.detail, scene().rightSeat.name,
             scene().rightSeat.detail);
}

QString WindowDriver::text(const QString& label) const
{
    const QLabel* found = visible<QLabel>(label);
    return found == nullptr ? QString() : found->text();
}

QAbstractButton* WindowDriver::button(const QString& name) const
{
    const QWidget* dialog = QApplication::activeModalWidget();
    QAbstractButton* found = nullptr;
    for (QAbstractButton* each :
         (dialog != nullptr ? dialog : &window())->findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->objectName() == name
            && (found == nullptr || !found->isEnabled()))
            found = each;
    }
    return found;
}

QAbstractButton* WindowDriver::option(const QString& bar, int index) const
{
    const QWidget* dialog = QApplication::activeModalWidget();
    for (const QWidget* each : (dialog ? dialog : &window())->findChildren<QWidget*>(bar)) {
        if (each->isVisible() && each->isEnabled())
            return each->findChildren<QAbstractButton*>().value(index);
    }
    return nullptr;
}

QAction& WindowDriver::action(const QString& name) const
{
    return *window().findChild<QAction*>(name + "Action");
}

void WindowDriver::stopWaitingForTheDisk() const
{
    window().setProperty("disk", {});
}

void WindowDriver::settle()
{
    for (int round = 0; round < 3; ++round) {
        // Waiting can delete menus, which are in the list of top-level widgets.
        QList<DataFolder*> folders;
        for (const QWidget* top : QApplication::topLevelWidgets())
            folders << top->property("disk").value<DataFolder*>();
        for (DataFolder* folder : std::as_const(folders)) {
            if (folder != nullptr)
                folder->waitUntil([] { return false; });
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // Without a window manager, nothing hands the focus back when a dialog closes.
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (QApplication::activeWindow() == nullptr && top->isVisible()
            && top->inherits("QMainWindow")) {
            top->activateWindow();
            QCoreApplication::processEvents();
        }
    }
}

void WindowDriver::click(QWidget* widget, QPoint point)
{
    QVERIFY(widget != nullptr);
    const QWidget* top = widget->window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(top, point.isNull() ? widget->rect().center() : point));
    settle();
}

void WindowDriver::doubleClick(QWidget* widget, QPoint point)
{
    QVERIFY(widget != nullptr);
    const QWidget* top = widget->window();
    QTest::mouseDClick(top->windowHandle(), Qt::LeftButton, {},
                       widget->mapTo(top, point.isNull() ? widget->rect().center() : point));
    settle();
}

void WindowDriver::resize(QSize size) const
{
    window().resize(size);
    settle();
}

void WindowDriver::type(QWidget* field, const QString& text)
{
    QVERIFY(field != nullptr);
    field->setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Backspace);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, keyWindow(), Qt::Key_unknown, character, {});
    settle();
}

void WindowDriver::press(const QString& name) const
{
    QVERIFY2(button(name) != nullptr, qPrintable("There is no button " + name));
    click(button(name));
}

QPushButton* WindowDriver::answerButton(int answer)
{
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    QList<QPushButton*> answers = box ? box->findChildren<QPushButton*>() : QList<QPushButton*>();
    answers.removeIf(
        [box](QPushButton* each) { return box->buttonRole(each) != QMessageBox::AcceptRole; });
    return answers.value(answer);
}

void WindowDriver::clickPiece(Place place) const
{
    click(&board(), board().boxOf(place).center());
}

void WindowDriver::drag(Place from, Place to) const
{
    const QPoint begin = board().mapTo(&window(), board().boxOf(from).center());
    const QPoint end = board().mapTo(&window(), board().boxOf(to).center());
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, begin);
    QTest::mouseMove(window().windowHandle(), end);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, end);
    settle();
}

void WindowDriver::drop(const QMimeData& data) const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF point = window().rect().center();
#else
    const QPoint point = window().rect().center();
#endif
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window().windowHandle(), &enter);
    QApplication::sendEvent(window().windowHandle(), &release);
    settle();
}

void WindowDriver::clickLine(const QString& list, int line) const
{
    auto* widget = visible<QListWidget>(list);
    widget->scrollToItem(widget->item(line));
    click(widget->viewport(), widget->visualItemRect(widget->item(line)).center());
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyWindow(), key, modifiers);
    settle();
}

void WindowDriver::shortcut(const QString& name) const
{
    const QKeyCombination keys = action(name).shortcut()[0];
    key(keys.key(), keys.keyboardModifiers());
}

void WindowDriver::openTeacherPage(const QString& tab) const
{
    action("teacher").trigger();
    settle();
    for (const char* name : {"pin", "again"}) {
        if (auto* field = visible<QLineEdit>(name))
            type(field, "2468");
    }
    if (visible<QLineEdit>("pin") != nullptr)
        key(Qt::Key_Return);
    const QStringList tabs{"Work", "Lessons", "Pupils", "Paper"};
    const auto* bar = visible<QWidget>("main")->findChild<QWidget*>("tabs");
    click(bar->findChildren<QAbstractButton*>().at(tabs.indexOf(tab)));
}

void WindowDriver::answer(const QString& name)
{
    type(QApplication::activeModalWidget()->findChild<QLineEdit*>(), name);
    key(Qt::Key_Return);
}

QStringList WindowDriver::column(const QString& view, int column) const
{
    const auto* found = visible<QAbstractItemView>(view);
    QStringList texts;
    for (int row = 0; found != nullptr && row < found->model()->rowCount(); ++row)
        texts << found->model()->index(row, column).data().toString().trimmed();
    return texts;
}

void WindowDriver::clickLine(const QString& list, const QString& text) const
{
    const QStringList lines = column(list);
    QVERIFY2(lines.contains(text), qPrintable("No line says " + text + ": " + lines.join(u'|')));
    clickLine(list, static_cast<int>(lines.indexOf(text)));
}

void WindowDriver::setUp(const QStringList& buttons) const
{
    shortcut("setup");
    for (const QString& name : buttons)
        press(name);
    press("start");
}

void WindowDriver::playByMouse(const Move& move) const
{
    const bool endsByItself =
        move.count() == shown().piecesLeft() && shown().after(move).isWonByLastMover();
    for (const auto [row, count] : move.takes()) {
        for (int taken = 0; taken < count; ++taken)
            clickPiece({row, shown().piecesIn(row) - 1 - taken});
    }
    if (!endsByItself)
        press("endTurn");
}

void WindowDriver::playByKeys(const Move& move) const
{
    const bool endsByItself =
        move.count() == shown().piecesLeft() && shown().after(move).isWonByLastMover();
    for (int step = 0; step < limits::rowCount.most && board().cursorPlace().row != move.row();
         ++step)
        key(board().cursorPlace().row < move.row() ? Qt::Key_Down : Qt::Key_Up);
    key(Qt::Key_End);
    for (int taken = 0; taken < move.count(); ++taken) {
        if (taken > 0)
            key(Qt::Key_Left);
        key(Qt::Key_Space);
    }
    if (!endsByItself)
        key(Qt::Key_Return);
}

void WindowDriver::playBest() const
{
    for (int turn = 0; turn < limits::sticks.most && board().scene().isPlayable(); ++turn)
        playByMouse(bestMove(shown()));
}

void WindowDriver::playSingles() const
{
    for (int turn = 0; turn < limits::sticks.most && board().scene().isPlayable(); ++turn)
        playByMouse(shown().legalMoves().front());
}

} // namespace lastpick

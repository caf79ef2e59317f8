#include "app/last_save.h"

#include "widgets/prompts.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QSessionManager>

namespace lastpick {
namespace {

/// A drive that has not answered for so long is taken to have failed.
constexpr std::chrono::seconds closingPatience{30};
/// Windows gives a program five seconds to answer.
constexpr std::chrono::seconds signOutPatience{3};

} // namespace

LastSave::LastSave(Session& session, QWidget& window)
    : QObject(&window), m_session(session), m_window(window)
{
    // Signing out of Windows closes no window, and may end the program once this has returned.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& manager) {
        m_session.dataFolder().flush(QDeadlineTimer(signOutPatience));
        if (m_isAnswered || !m_session.dataFolder().hasUnsavedWork()
            || !manager.allowsInteraction())
            return;
        manager.cancel();
        ask(m_session.dataFolder().path());
    });
}

bool LastSave::allowsClosing()
{
    DataFolder& dataFolder = m_session.dataFolder();
    if (m_isAnswered || !dataFolder.hasUnsavedWork())
        return true;
    m_window.hide();
    dataFolder.flush(QDeadlineTimer(closingPatience));
    if (!dataFolder.hasUnsavedWork())
        return true;
    m_window.show();
    ask(dataFolder.path());
    return false;
}

void LastSave::ask(const QString& folder)
{
    const QString reason =
        tr("It cannot be saved in %1 now.").arg(QDir::toNativeSeparators(folder));
    const auto chooseFolder = [this] {
        askForFolder(m_window, m_session.settings(), tr("Where shall your work be saved?"),
                     [this](const QString& chosen) { rescue(chosen); });
    };
    askToChoose(m_window, {tr("Some of your work is not saved."), reason},
                {{tr("Save it elsewhere…"), chooseFolder},
                 {tr("Close without saving"), [this] { closeAnyway(); }}});
}

void LastSave::rescue(const QString& chosen)
{
    const QString time = QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH-mm-ss");
    const QString place = QDir::toNativeSeparators(QDir(chosen).filePath("Last Pick " + time));
    if (!m_session.dataFolder().rescueTo(place)) {
        ask(place);
        return;
    }
    askToChoose(m_window,
                {tr("Your work is saved in %1.").arg(place),
                 tr("To bring it back, copy everything in that folder into %1.")
                     .arg(QDir::toNativeSeparators(m_session.dataFolder().path()))},
                {{tr("Close Last Pick"), [this] { closeAnyway(); }}});
}

void LastSave::closeAnyway()
{
    m_isAnswered = true;
    m_window.close();
}

} // namespace lastpick

#include "app/last_save.h"

#include "widgets/prompts.h"

#include <QDateTime>

namespace lastpick {
namespace {

/// A drive that has not answered for so long is taken to have failed.
constexpr std::chrono::seconds closingPatience{30};

} // namespace

LastSave::LastSave(Session& session, QWidget& window)
    : QObject(&window), m_session(session), m_window(window)
{}

bool LastSave::allowsClosing()
{
    Disk& disk = m_session.disk();
    if (m_isAnswered || !disk.hasUnsavedWork())
        return true;
    m_window.hide();
    disk.flush(QDeadlineTimer(closingPatience));
    if (!disk.hasUnsavedWork())
        return true;
    m_window.show();
    ask(tr("It cannot be saved in %1 now.").arg(QDir::toNativeSeparators(disk.path())));
    return false;
}

void LastSave::ask(const QString& reason)
{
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
    if (!m_session.disk().rescueTo(place)) {
        ask(tr("It cannot be saved in %1 now.").arg(place));
        return;
    }
    askToChoose(m_window,
                {tr("Your work is saved in %1.").arg(place),
                 tr("To bring it back, copy everything in that folder into %1.")
                     .arg(QDir::toNativeSeparators(m_session.disk().path()))},
                {{tr("Close Last Pick"), [this] { closeAnyway(); }}});
}

void LastSave::closeAnyway()
{
    m_isAnswered = true;
    m_window.close();
}

} // namespace lastpick

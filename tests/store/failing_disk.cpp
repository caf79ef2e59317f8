#include "failing_disk.h"

#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace lastpick {

#ifdef Q_OS_UNIX

namespace {

/// Has root act as another user, or as itself again. Says whether that worked.
bool actAs([[maybe_unused]] uid_t user)
{
#ifdef Q_OS_LINUX
    // A change of user also forbids tracing, which LeakSanitizer needs at the exit.
    return setresuid(user, user, 0) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0;
#else
    return false;
#endif
}

} // namespace

FailingDisk::FailingDisk(int roomInBytes)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{static_cast<rlim_t>(roomInBytes), usual.rlim_max};
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    m_isFailing = std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &small) == 0;
    m_mend = [usual] { setrlimit(RLIMIT_FSIZE, &usual); };
}

FailingDisk::FailingDisk(const QString& readOnlyFolder)
{
    constexpr uid_t nobody = 65534;
    const bool isRoot = geteuid() == 0;
    const QFile::Permissions usual = QFile::permissions(readOnlyFolder);
    QFile::setPermissions(readOnlyFolder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup
                                              | QFile::ExeGroup | QFile::ReadOther
                                              | QFile::ExeOther);
    m_isFailing = (!isRoot || actAs(nobody)) && QFileInfo(readOnlyFolder).isReadable();
    m_mend = [=] {
        if (isRoot)
            actAs(0);
        QFile::setPermissions(readOnlyFolder, usual);
    };
}

#else

FailingDisk::FailingDisk(int /*roomInBytes*/) {}

FailingDisk::FailingDisk(const QString& /*readOnlyFolder*/) {}

#endif

FailingDisk::~FailingDisk()
{
    if (m_mend)
        m_mend();
}

} // namespace lastpick

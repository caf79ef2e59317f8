// A program's own definition of a C function comes before the C library's, for Qt too.

#include "file_operations.h"

#include <atomic>
#include <cerrno>
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lastpick {
namespace {

/// The judge in office. A C function has no other way to find it.
std::atomic<const FileOperations::Judge*>& judge()
{
    static const auto current = new std::atomic<const FileOperations::Judge*>(); // NOLINT
    return *current;
}

/// Passes a call on to the C library, unless the judge refuses it.
template <typename... Arguments>
long passOn(const char* name, const char* path, Arguments... arguments)
{
    const FileOperations::Judge* refuses = path == nullptr ? nullptr : judge().load();
    if (refuses != nullptr && (*refuses)({name, path, gettid() == getpid()})) {
        errno = EIO;
        return -1;
    }
    // No test cuts the power, so none needs to wait for the drive.
    if (std::string_view(name) == "fdatasync")
        return 0;
    // NOLINTNEXTLINE(*-reinterpret-cast)
    return reinterpret_cast<long (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// An empty path for an open file, and none for a pipe or a socket, which are left alone.
const char* pathOf(int descriptor)
{
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? "" : nullptr;
}

} // namespace

FileOperations::FileOperations(Judge refuses) : m_refuses(std::move(refuses))
{
    judge() = &m_refuses;
}

FileOperations::~FileOperations()
{
    judge() = nullptr;
}

// Each takes the symbol of a C function under another name, which the C headers cannot clash with.
// NOLINTBEGIN(cppcoreguidelines-macro-usage, misc-use-internal-linkage)
#define STAND_IN(function, path, parameters, ...)                                                  \
    long function##StandIn parameters __asm__(#function);                                          \
    long function##StandIn parameters                                                              \
    {                                                                                              \
        return passOn(#function, path, __VA_ARGS__);                                               \
    }

STAND_IN(open64, name, (const char* name, int flags, int mode), name, flags, mode)
STAND_IN(openat, name, (int at, const char* name, int flags, int mode), at, name, flags, mode)
STAND_IN(access, name, (const char* name, int mode), name, mode)
STAND_IN(statx, name, (int at, const char* name, int how, int mask, void* to), at, name, how, mask,
         to)
STAND_IN(mkdir, name, (const char* name, int mode), name, mode)
STAND_IN(unlink, name, (const char* name), name)
STAND_IN(rename, name, (const char* name, const char* to), name, to)
STAND_IN(renameat2, name, (int at, const char* name, int in, const char* to, int how), at, name, in,
         to, how)
STAND_IN(linkat, to, (int at, const char* name, int in, const char* to, int how), at, name, in, to,
         how)
STAND_IN(read, pathOf(file), (int file, void* bytes, size_t size), file, bytes, size)
STAND_IN(write, pathOf(file), (int file, const void* bytes, size_t size), file, bytes, size)
STAND_IN(fdatasync, pathOf(file), (int file), file)
// NOLINTEND(cppcoreguidelines-macro-usage, misc-use-internal-linkage)

} // namespace lastpick

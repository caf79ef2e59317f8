#pragma once

#include <QString>

#include <functional>

namespace lastpick {

/// Makes the disk fail this process, and those that it starts, for as long as the object lives.
/// Only POSIX systems can do so.
class FailingDisk {
    Q_DISABLE_COPY_MOVE(FailingDisk)

public:
    /// A disk so full that no file can grow past that many bytes.
    explicit FailingDisk(int roomInBytes);
    /// A folder in which nothing can be made or changed, even if the tests run as root.
    explicit FailingDisk(const QString& readOnlyFolder);
    /// Makes the disk work again.
    ~FailingDisk();

    /// Whether this system could make the disk fail. If not, the test is to be skipped.
    [[nodiscard]] bool isFailing() const { return m_isFailing; }

private:
    std::function<void()> m_mend;
    bool m_isFailing = false;
};

} // namespace lastpick

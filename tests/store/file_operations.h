#pragma once

#include <functional>
#include <string_view>

namespace lastpick {

/// One call that this process makes to the C library about a file.
struct FileOperation {
    std::string_view name;
    std::string_view path; ///< Empty if the file is open already.
    bool isOnMainThread = false;
};

/// Has a judge see every file operation of this process, for as long as the object lives. One that
/// the judge refuses fails with EIO. The judge is called on whichever thread makes the call.
class FileOperations {
public:
    using Judge = std::function<bool(const FileOperation&)>;

    /// The judge returns true to refuse.
    explicit FileOperations(Judge refuses);
    /// No thread may be at work on a file any more.
    ~FileOperations();
    /// There is one judge at a time.
    FileOperations(const FileOperations&) = delete;
    /// There is one judge at a time.
    FileOperations& operator=(const FileOperations&) = delete;

private:
    Judge m_refuses;
};

} // namespace lastpick

#pragma once

#include <QString>

#include <functional>
#include <utility>
#include <variant>

namespace lastpick {

/// Text that is built when it is shown, so that it follows a change of language. It must own all
/// that it captures.
using LazyText = std::function<QString()>;

/// Why input could not be used.
struct Failure {
    enum class Cause { BadInput, NewerFormat, Inaccessible };

    LazyText message; ///< Whole sentences.
    Cause cause = Cause::BadInput;

    /// A copy of the failure, headed by the name of the file that it concerns.
    [[nodiscard]] Failure about(const QString& path) const
    {
        return {[path, reason = message] { return path + ": " + reason(); }, cause};
    }
};

/// A value, or the reason why there is none. C++23 has this as std::expected.
template <typename Value>
class Expected {
public:
    /// Success. Implicit, so that a function can simply return its value.
    Expected(Value value) : m_content(std::move(value)) {} // NOLINT(*-explicit-*)
    /// Failure. Implicit for the same reason.
    Expected(Failure failure) : m_content(std::move(failure)) {} // NOLINT(*-explicit-*)

    /// Whether there is a value.
    explicit operator bool() const { return std::holds_alternative<Value>(m_content); }
    /// The value, which must exist.
    const Value& operator*() const { return *std::get_if<Value>(&m_content); }
    /// A member of the value, which must exist.
    const Value* operator->() const { return std::get_if<Value>(&m_content); }
    /// The reason, when there is no value.
    [[nodiscard]] const Failure& failure() const { return *std::get_if<Failure>(&m_content); }
    /// The reason in words, or nothing when there is a value.
    [[nodiscard]] QString problem() const { return *this ? QString() : failure().message(); }

private:
    std::variant<Value, Failure> m_content;
};

} // namespace lastpick

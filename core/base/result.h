#pragma once

#include <optional>
#include <utility>

namespace mazewright {

/// It is in core/text/error.h, as its words need Qt. The engine names types of its own.
struct Error;

/// A value, or the error that stood in its way: C++23's `std::expected`, as far as it is needed.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_value(std::move(value)) {}
    Result(Failure error) : m_error(std::move(error)) {}

    explicit operator bool() const { return m_value.has_value(); }
    Value& operator*() { return m_value.value(); }
    const Value& operator*() const { return m_value.value(); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Failure& error() const { return m_error.value(); }

private:
    // Exactly one is set. A std::variant would take several times as long to compile.
    std::optional<Value> m_value;
    std::optional<Failure> m_error;
};

} // namespace mazewright

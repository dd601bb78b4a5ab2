#pragma once

#include <utility>
#include <variant>

namespace mazewright {

/// It is in core/text/error.h, as its words need Qt. The engine names types of its own.
struct Error;

/// A value, or the error that stood in its way: C++23's `std::expected`, as far as it is needed.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Failure error) : m_content(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(m_content); }
    Value& operator*() { return std::get<Value>(m_content); }
    const Value& operator*() const { return std::get<Value>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Failure& error() const { return std::get<Failure>(m_content); }

private:
    std::variant<Value, Failure> m_content;
};

} // namespace mazewright

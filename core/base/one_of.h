#pragma once

#include <any>
#include <type_traits>
#include <utility>

namespace mazewright {

/// A value of one of the kinds. It is no std::variant, because with dozens of kinds that is very slow to
/// compile in every file that copies one.
template <typename... Kinds>
class OneOf {
public:
    template <typename Kind>
        requires(std::is_same_v<Kind, Kinds> || ...)
    OneOf(Kind content) : m_content(std::move(content))
    {
    }

    /// Null if it is of another kind.
    template <typename Kind>
    const Kind* as() const
    {
        return std::any_cast<Kind>(&m_content);
    }

    /// Calls `visitor` with the value, as the kind that it is.
    template <typename Visitor>
    void visit(Visitor visitor) const
    {
        (visitAs<Kinds>(visitor), ...);
    }

private:
    template <typename Kind, typename Visitor>
    void visitAs(Visitor& visitor) const
    {
        if (const Kind* content = as<Kind>()) {
            visitor(*content);
        }
    }

    std::any m_content;
};

} // namespace mazewright

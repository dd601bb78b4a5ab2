#pragma once

#include <exception>
#include <optional>
#include <stop_token>
#include <type_traits>

namespace mazewright {

/// Ends work that is no longer wanted, so that half an answer can never be taken for a whole one. It is
/// caught by whatever started the work. A caller that passes no stop token never sees it.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "The work was cancelled."; }
};

/// Every function that takes a stop token calls this now and then.
inline void throwIfCancelled(const std::stop_token& stop)
{
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

/// Calls `work(stop)`, and gives its result. There is none if it was cancelled.
template <typename Work>
std::optional<std::invoke_result_t<Work, std::stop_token>> unlessCancelled(const Work& work,
                                                                           const std::stop_token& stop)
{
    try {
        return work(stop);
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

} // namespace mazewright

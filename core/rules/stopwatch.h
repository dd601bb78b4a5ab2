#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace mazewright {

/// Time since any fixed moment. It is handed in, so that tests need not wait.
using Clock = std::function<std::chrono::milliseconds()>;

inline std::chrono::milliseconds steadyClock()
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

class Stopwatch {
public:
    explicit Stopwatch(Clock clock) : m_clock(std::move(clock)) {}

    bool isRunning() const { return m_since.has_value(); }
    std::chrono::milliseconds elapsed() const { return m_since ? m_banked + m_clock() - *m_since : m_banked; }

    void setRunning(bool running)
    {
        m_banked = elapsed();
        m_since = running ? std::optional(m_clock()) : std::nullopt;
    }
    /// Stopped, at that time.
    void set(std::chrono::milliseconds time)
    {
        m_banked = time;
        m_since.reset();
    }

private:
    Clock m_clock;
    std::chrono::milliseconds m_banked{};
    std::optional<std::chrono::milliseconds> m_since;
};

} // namespace mazewright

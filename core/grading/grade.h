#pragma once

#include <cstdint>

namespace mazewright {

/// What one thing that was asked of a student comes to. Only `Right` earns its point.
enum class Grade : std::uint8_t {
    Right,
    Wrong,
    /// It was handed in, but could not be judged, or has not been yet.
    Unknown,
    /// Nothing was handed in for it.
    Missing
};

} // namespace mazewright

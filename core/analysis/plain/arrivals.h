#pragma once

#include <cstdint>

namespace mazewright::arrivals {

// The searches of plain maps keep one byte a cell: one of these two, or FirstDirection plus the number of the
// direction that led to the cell.
constexpr std::uint8_t Unseen = 0;
/// The origin, or a cell that may not be entered.
constexpr std::uint8_t Closed = 1;
constexpr std::uint8_t FirstDirection = 2;

} // namespace mazewright::arrivals

#pragma once

#include "core/map/maze.h"

#include <optional>
#include <string>
#include <vector>

namespace mazewright {

/// What a network sees of a game: a plane of 0 and 1 for the player, the exit, the walls and each piece.
/// Every map has the same planes, so that what was learnt on one can be tried on another.
class Planes {
public:
    /// In their order, such as "player" and "key a".
    static std::vector<std::string> names();
    static int count();

    /// With a `sight`, the planes hold the cells within that many rows and columns of the player, who is in
    /// the middle. Without one they hold the whole map.
    explicit Planes(std::optional<int> sight) : m_sight(sight) {}

    const std::optional<int>& sight() const { return m_sight; }
    /// The rows and columns of each plane.
    Size sizeOn(const Maze& maze) const;
    /// `values` has room for all the planes, one after the other and each row by row.
    void write(const Maze& maze, const State& state, float* values) const;

private:
    std::optional<int> m_sight;
};

} // namespace mazewright

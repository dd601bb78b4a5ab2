#pragma once

#include "core/map/level_header.h"
#include "core/map/solution.h"
#include "core/map/tile_map.h"

namespace mazewright {

/// A map that passed every check. Only validation makes one, so whatever takes a Maze cannot be handed an
/// invalid map.
class Maze : public TileMap {
public:
    /// For whatever keeps a copy, and has no use for the header.
    const TileMap& tiles() const { return *this; }
    /// Null for a plain map.
    const LevelHeader* header() const { return m_header.get(); }
    bool isLevel() const { return m_header != nullptr; }
    /// The route that proved a board which changes, as finding it again may take a second. Otherwise null.
    const Solution* provenSolution() const { return m_solution.get(); }

private:
    friend class Validator;

    Maze(TileMap tiles, std::shared_ptr<const LevelHeader> header,
         std::shared_ptr<const Solution> solution = nullptr)
        : TileMap(std::move(tiles)), m_header(std::move(header)), m_solution(std::move(solution))
    {
    }

    std::shared_ptr<const LevelHeader> m_header;
    std::shared_ptr<const Solution> m_solution;
};

} // namespace mazewright

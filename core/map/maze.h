#pragma once

#include "core/map/level_header.h"
#include "core/map/tile_map.h"

namespace mazewright {

/// A map that passed every check. Only validation makes one, so whatever takes a Maze cannot be handed an
/// invalid map.
class Maze : public TileMap {
public:
    /// Null for a plain map.
    const LevelHeader* header() const { return m_header.get(); }
    bool isLevel() const { return m_header != nullptr; }

private:
    friend class Validator;

    Maze(TileMap tiles, std::shared_ptr<const LevelHeader> header)
        : TileMap(std::move(tiles)), m_header(std::move(header))
    {
    }

    std::shared_ptr<const LevelHeader> m_header;
};

} // namespace mazewright

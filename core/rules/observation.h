#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/map/transition.h"

namespace mazewright {

/// What an agent sees: the map row by row as one flat array. It is worked out when indexed, not stored.
class Observation {
public:
    static constexpr float Wall = 0.0F;
    static constexpr float Player = 0.5F;
    static constexpr float Open = 1.0F;

    Observation(Maze maze, State player) : m_maze(std::move(maze)), m_player(player) {}

    int size() const { return static_cast<int>(m_maze.size().cellCount()); }
    float operator[](int index) const
    {
        const Cell cell{index / m_maze.size().cols, index % m_maze.size().cols};
        if (cell == m_player.cell) {
            return Player;
        }
        return canStandOn(m_maze, m_player.at(cell)) ? Open : Wall;
    }

    /// "0", "0.5" or "1".
    const char* spelledAt(int index) const
    {
        const float value = (*this)[index];
        return value == Wall ? "0" : value == Open ? "1" : "0.5";
    }

    /// As JSON and Python write a list.
    std::string toText(std::string_view separator = ",") const
    {
        std::string text = "[";
        for (int index = 0; index < size(); ++index) {
            text.append(index > 0 ? separator : "").append(spelledAt(index));
        }
        return text + ']';
    }

private:
    Maze m_maze;
    State m_player;
};

} // namespace mazewright

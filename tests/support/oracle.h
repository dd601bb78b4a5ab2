#pragma once

#include "core/map/draft.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace mazewright::test {

/// The rules of the manual, searched naively on a map's text. It shares no rule or search with the engine.
class Oracle {
public:
    struct Place {
        Cell cell;
        std::set<char> keys;
        std::set<Cell> gems;
        /// The last step, if the movement forbids a turn.
        Cell last;

        auto operator<=>(const Place&) const = default;
    };

    struct Step {
        Place place;
        std::vector<Cell> path;
        double cost = 1;
    };

    /// Both are zero if no route wins.
    struct Best {
        double cost = 0;
        std::int64_t routes = 0;
    };

    explicit Oracle(const Draft& draft);

    int actionCount() const { return static_cast<int>(m_actions.size()); }
    Place start() const { return {cellsOf('S').front()}; }
    std::vector<Cell> cellsOf(char symbol) const;
    bool isWon(const Place& place) const;
    bool isLost(const Place& place) const { return symbolAt(place.cell) == 'O'; }
    /// `way` is the number of an action. Nothing if the move is refused.
    std::optional<Step> move(Place place, int way) const;
    /// The manual's word for what refuses the action. Empty if nothing does.
    std::string obstacle(const Place& place, int way) const;

    Best cheapestFrom(const Place& origin) const;
    Best cheapest() const { return cheapestFrom(start()); }
    bool isWinnable() const { return cheapest().routes > 0; }
    /// The fewest moves to each place where a game goes on, but can no longer be won.
    std::map<Place, int> traps() const;
    /// The cells, walls and pits aside, that no game enters even if it goes on through the exit.
    std::vector<Cell> stranded() const;

private:
    char symbolAt(Cell cell) const;
    void readMovement(const std::string& field);
    Cell landing(Cell cell, Cell step) const;
    bool isShut(const Place& place, Cell cell) const;
    bool isSlippery(Cell cell) const;
    bool forbidsTurns() const;
    std::vector<Step> stepsFrom(const Place& place, bool throughExit = false) const;
    std::map<Place, int> reachable(bool throughExit) const;

    std::vector<std::string> m_rows;
    std::size_t m_gems = 0;
    std::set<std::string> m_options;
    std::set<Cell> m_steps;
    std::vector<Cell> m_actions{{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
};

} // namespace mazewright::test

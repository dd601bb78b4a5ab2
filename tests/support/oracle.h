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

        auto operator<=>(const Place&) const = default;
    };

    struct Step {
        Place place;
        std::vector<Cell> path;
        int cost = 1;
    };

    /// Both are zero if no route wins.
    struct Best {
        int cost = 0;
        std::int64_t routes = 0;
    };

    explicit Oracle(const Draft& draft);

    Place start() const { return {cellsOf('S').front()}; }
    std::vector<Cell> cellsOf(char symbol) const;
    bool isWon(const Place& place) const;
    bool isLost(const Place& place) const { return symbolAt(place.cell) == 'O'; }
    /// `way` is 0 for left, 1 for up, 2 for right and 3 for down. Nothing if the move is refused.
    std::optional<Step> move(Place place, int way) const;

    Best cheapestFrom(const Place& origin) const;
    Best cheapest() const { return cheapestFrom(start()); }
    bool isWinnable() const { return cheapest().routes > 0; }
    /// The fewest moves to each place where a game goes on, but can no longer be won.
    std::map<Place, int> traps() const;
    /// The cells, walls and pits aside, that no game enters even if it goes on through the exit.
    std::vector<Cell> stranded() const;

private:
    char symbolAt(Cell cell) const;
    bool allows(const Place& place, int way) const;
    std::vector<Step> stepsFrom(const Place& place, bool throughExit = false) const;
    std::map<Place, int> reachable(bool throughExit) const;

    std::vector<std::string> m_rows;
    std::size_t m_gems = 0;
};

} // namespace mazewright::test

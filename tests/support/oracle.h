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
        std::set<Cell> crates;
        /// Floor that has broken, and pits that have been filled.
        std::map<Cell, char> changed;
        bool isSwitched = false;
        /// It is off the map if there is none.
        Cell chaser{-9, -9};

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
    Place start() const;
    std::vector<Cell> cellsOf(char symbol) const;
    bool isWon(const Place& place) const;
    bool isLost(const Place& place) const
    {
        return ground(place, place.cell) == 'O' || place.cell == place.chaser;
    }
    /// `way` is the number of an action. Nothing if the move is refused.
    std::optional<Step> move(Place place, int way) const;
    /// The manual's word for what refuses the action. Empty if nothing does.
    std::string obstacle(const Place& place, int way) const;

    /// Nothing unless every move is made, from the start, and the last one wins.
    std::optional<double> costOfWin(const Route& route) const;
    Best cheapestFrom(const Place& origin) const;
    Best cheapest() const { return cheapestFrom(start()); }
    bool isWinnable() const { return cheapest().routes > 0; }
    /// The fewest moves to each place where a game goes on, but can no longer be won.
    std::map<Place, int> traps() const;
    /// The cells, walls and pits aside, that no game enters even if it goes on through the exit.
    std::vector<Cell> stranded() const;

    /// Every place where a game from the start goes on.
    std::size_t countPlaces() const;

private:
    char symbolAt(Cell cell) const;
    /// What lies under the crates and the chaser now.
    char ground(const Place& place, Cell cell) const;
    bool isFreeForCrate(const Place& place, Cell cell) const;
    Place pushed(Place place, Cell step) const;
    Place chased(Place place) const;
    /// Where the step ends, and what it passes, before anything takes effect.
    std::optional<Step> travel(Place place, int way) const;
    void readMovement(const std::string& field);
    Cell landing(Cell cell, Cell step) const;
    bool isShut(const Place& place, Cell cell) const;
    bool isSlippery(const Place& place, Cell cell) const;
    bool forbidsTurns() const;
    std::vector<Step> stepsFrom(const Place& place, bool throughExit = false) const;
    std::map<Place, int> reachable(bool throughExit) const;

    std::vector<std::string> m_rows;
    std::size_t m_gems = 0;
    std::set<Cell> m_pads;
    std::set<std::string> m_options;
    std::set<Cell> m_steps;
    std::vector<Cell> m_actions{{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
};

} // namespace mazewright::test

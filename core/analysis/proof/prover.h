#pragma once

#include "core/analysis/states/cheapest_win.h"
#include "core/analysis/states/survey.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

// Each of these takes a fast path if the map suits one, and otherwise explores its states.

/// On a board that changes it may throw TooManyStates.
Survey surveyOf(const TileMap& map, const std::stop_token& stop = {});
/// Whether some game from the start is known to win.
bool isWinnable(const TileMap& map, const std::stop_token& stop = {});
/// Those of the cells that every win enters, if only in a slide or a jump. All games on the map must be
/// within ProofLimit.
std::vector<Cell> unavoidableAmong(const TileMap& map, std::vector<Cell> cells,
                                   const std::stop_token& stop = {});

/// How long one proof of the map takes, in units of the time that a flood needs to fill a word. On a board
/// that changes nobody can tell beforehand, so it is the longest.
std::int64_t proofWork(const TileMap& map);

/// Tries changed copies of a level, within a budget of states for them all. Each costs the states that its
/// search meets, and no less than its cells.
class Trials {
public:
    /// No single trial gets more than `mostForOne` of the budget.
    Trials(std::int64_t budget, int mostForOne, std::stop_token stop)
        : m_budget(budget), m_mostForOne(mostForOne), m_stop(std::move(stop))
    {
    }

    /// From the start. Of the solution only the cost is sure to be there.
    Proof search(const TileMap& map, std::optional<Cost> mostCost = {});
    /// It throws TooManyStates if the budget does not last.
    Survey survey(const TileMap& map);
    bool isSpent() const { return m_budget <= 0; }

private:
    /// Takes the least that a trial of the map costs off the budget. False if there was not as much.
    bool begin(const TileMap& map);
    int limit() const { return static_cast<int>(std::min<std::int64_t>(m_budget, m_mostForOne)); }

    std::int64_t m_budget;
    int m_mostForOne;
    std::stop_token m_stop;
};

} // namespace mazewright

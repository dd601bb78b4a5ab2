#include "core/analysis/proof/prover.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/states/state_search.h"
#include "core/base/cancellation.h"

#include <algorithm>

namespace mazewright {

Survey surveyOf(const TileMap& map, const std::stop_token& stop)
{
    throwIfCancelled(stop);
    if (isPlainMap(map)) {
        return plainSurvey(map);
    }
    if (suitsFloods(map)) {
        return floodSurvey(map, stop);
    }
    return surveyByExploring(map, stop);
}

bool isWinnable(const TileMap& map, const std::stop_token& stop)
{
    return suitsFloods(map) ? isWinnableByFlood(map, stop)
                            : searchForWin(map, {map.start()}, {}, stop).isWon();
}

std::vector<Cell> unavoidableAmong(const TileMap& map, std::vector<Cell> cells, const std::stop_token& stop)
{
    if (suitsFloods(map)) {
        return unavoidableByFlood(map, std::move(cells), stop);
    }
    std::erase_if(cells, [&](Cell cell) {
        const auto avoidsCell = [cell](const Move& move) {
            bool avoids = true;
            move.forEachCell([&](Cell entered) { avoids = avoids && entered != cell; });
            return avoids;
        };
        const auto isWin = [&](const StateSearch::Entry& entry) {
            return endingAt(map, entry.state) == Ending::Win;
        };
        return StateSearch(map, {map.start()}, avoidsCell).find(isWin, stop).has_value();
    });
    return cells;
}

std::int64_t proofWork(const TileMap& map)
{
    constexpr int StatesInAWord = 64;
    constexpr std::int64_t WorkOfAMove = 2;
    const int states = map.isFixedBoard() ? map.stateCount() : ProofLimit;
    const std::int64_t work =
        suitsFloods(map) ? states / StatesInAWord : WorkOfAMove * states * map.movement().steps().size();
    return std::max(work, map.size().cellCount());
}

bool Trials::begin(const TileMap& map)
{
    throwIfCancelled(m_stop);
    // A fixed board is never searched in part.
    m_budget -= map.isFixedBoard() ? map.stateCount() : map.size().cellCount();
    return !isSpent();
}

Proof Trials::search(const TileMap& map, std::optional<Cost> mostCost)
{
    if (!begin(map)) {
        return {Proof::Outcome::TooComplex};
    }
    if (suitsFloods(map)) {
        const std::optional<Cost> cost = leastCostByFlood(map, m_stop);
        return cost && *cost <= mostCost.value_or(*cost) ? Proof{Proof::Outcome::Won, {.cost = *cost}}
                                                         : Proof();
    }
    Proof proof = searchForWin(map, {map.start()}, {limit(), mostCost}, m_stop);
    m_budget -= map.isFixedBoard() ? 0 : proof.states;
    return proof;
}

Survey Trials::survey(const TileMap& map)
{
    if (!begin(map) || !map.layout().fits()) {
        throw TooManyStates();
    }
    if (map.isFixedBoard()) {
        return surveyOf(map, m_stop);
    }
    // A survey that does not end has used all that it was given.
    const int given = limit();
    m_budget -= given;
    Survey found = surveyByExploring(map, m_stop, given);
    m_budget += given - found.stateCount;
    return found;
}

} // namespace mazewright

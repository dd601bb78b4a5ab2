#include "core/analysis/proof/prover.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/states/state_search.h"
#include "core/analysis/states/state_space.h"
#include "core/base/cancellation.h"

#include <algorithm>

namespace mazewright {
namespace {

bool findsWin(const TileMap& map, std::function<bool(const Move&)> isAllowed, const std::stop_token& stop)
{
    StateSearch search(map, {map.start()}, std::move(isAllowed));
    while (!search.isFinished() && search.foundCount() <= proofLimitFor(map)) {
        throwIfCancelled(stop);
        const State state = search.step().state;
        if (endingAt(map, state) == Ending::Win) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Survey> surveyOf(const TileMap& map, const std::stop_token& stop)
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
    return suitsFloods(map) ? isWinnableByFlood(map, stop) : findsWin(map, {}, stop);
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
        return findsWin(map, avoidsCell, stop);
    });
    return cells;
}

std::int64_t proofWork(const TileMap& map)
{
    constexpr int StatesInAWord = 64;
    constexpr std::int64_t WorkOfAMove = 2;
    const std::int64_t work = suitsFloods(map)
                                  ? map.stateCount() / StatesInAWord
                                  : WorkOfAMove * map.stateCount() * map.movement().steps().size();
    return std::max(work, map.size().cellCount());
}

} // namespace mazewright

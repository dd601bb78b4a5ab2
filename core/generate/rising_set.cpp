#include "core/generate/rising_set.h"

#include "core/analysis/figures/difficulty.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/generate/generator.h"
#include "core/map/draft.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

/// The recipe so many steps of `steps` from small to its own size.
Recipe partWayTo(const Recipe& largest, int step, int steps)
{
    if (step == steps) {
        return largest;
    }
    const int smallest = std::max(largest.kind.plainSizes.front().rows, largest.kind.plainSizes.front().cols);
    const auto sideFor = [&](int side) {
        // Odd, so that no wall is twice as thick.
        return side <= smallest ? side
                                : std::max(largest.kind.smallestSide,
                                           (smallest + (side - smallest) * step / steps - 1) | 1);
    };
    Recipe recipe = largest;
    recipe.size = {sideFor(largest.size.rows), sideFor(largest.size.cols)};
    recipe.minRoute = worthwhileRoute(recipe.kind, recipe.size);
    if (largest.routeLength > 0) {
        const auto [least, most] = routeLengthsFor(recipe.size);
        recipe.routeLength = std::clamp(
            static_cast<int>(largest.routeLength * recipe.size.cellCount() / largest.size.cellCount()), least,
            most);
    }
    return recipe;
}

} // namespace

std::vector<std::pair<Recipe, Draft>> generateSet(const Recipe& recipe, int count, bool rise,
                                                  const std::stop_token& stop)
{
    constexpr int CandidatesForEach = 12;
    const int candidates = rise ? CandidatesForEach : 1;
    std::vector<std::pair<Recipe, Draft>> set;
    std::int64_t pointsBefore = 0;
    for (int index = 0; index < count; ++index) {
        throwIfCancelled(stop);
        std::map<std::int64_t, std::pair<Recipe, Draft>> byPoints;
        Recipe each = rise ? partWayTo(recipe, index, count - 1) : recipe;
        each.seed += static_cast<std::uint64_t>(index) * candidates;
        for (int tried = 0; tried < candidates; ++tried, ++each.seed) {
            if (const std::optional<Generated> made = generate(each, stop)) {
                const Report report = rise ? validate(made->draft, stop) : Report();
                byPoints.try_emplace(
                    report.maze ? difficultyPointsOf(report, bestRoute(*report.maze, stop), stop) : 0, each,
                    made->draft);
            }
        }
        if (!byPoints.empty()) {
            const auto chosen = byPoints.lower_bound(std::min(pointsBefore, byPoints.rbegin()->first));
            pointsBefore = chosen->first;
            set.push_back(chosen->second);
        }
    }
    return set;
}

} // namespace mazewright

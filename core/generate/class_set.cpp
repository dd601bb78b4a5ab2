#include "core/generate/class_set.h"

#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"

#include <limits>
#include <set>

namespace mazewright {

Recipe usualClassRecipe()
{
    Recipe recipe{*findMazeKind("wilson"), {11, 15}};
    recipe.routeLength = usualClassRoute(recipe.size);
    return recipe;
}

int usualClassRoute(Size size)
{
    const auto [least, most] = routeLengthsFor(size);
    // A way round costs a multiple of four moves, as rooms lie two cells apart.
    return std::min(least + least / 8 * 4, most);
}

std::vector<Draft> generateClassSet(Recipe recipe, int count, const std::stop_token& stop)
{
    constexpr int TriesForEach = 24;
    std::vector<Draft> set;
    std::set<std::string> taken;
    while (std::ssize(set) < count) {
        std::optional<Draft> nearest;
        auto leastMiss = std::numeric_limits<std::ptrdiff_t>::max();
        for (int tries = 0; tries < TriesForEach && leastMiss > 1; ++tries, ++recipe.seed) {
            throwIfCancelled(stop);
            const std::optional<Generated> made = generate(recipe, stop);
            if (!made || taken.contains(made->draft.rowsText())) {
                continue;
            }
            if (const auto miss =
                    std::abs(std::ssize(bestRoute(*validate(made->draft).maze)) - recipe.routeLength);
                miss < leastMiss) {
                leastMiss = miss;
                nearest = made->draft;
            }
        }
        if (!nearest) {
            break;
        }
        taken.insert(nearest->rowsText());
        set.push_back(*nearest);
    }
    return set;
}

} // namespace mazewright

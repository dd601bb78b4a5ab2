#include "core/map/reference_maps.h"

#include <algorithm>
#include <array>

namespace mazewright {
namespace {

constexpr std::string_view FiveBySeven = "#######\n"
                                         "#S..#E#\n"
                                         "#.#.#.#\n"
                                         "#.....#\n"
                                         "#######\n";

constexpr std::string_view IsolatedExit = "#######\n"
                                          "#S..#E#\n"
                                          "#.#.###\n"
                                          "#.....#\n"
                                          "#######\n";

constexpr std::string_view TreasureOriginal = "S#......\n"
                                              ".#...#..\n"
                                              "....#.#.\n"
                                              "...#....\n"
                                              "..#.....\n"
                                              "...#.###\n"
                                              "...#....\n"
                                              "....#..E\n";

constexpr std::array Maps{
    ReferenceMap{"five-by-seven", FiveBySeven},
    ReferenceMap{"isolated-exit", IsolatedExit},
    ReferenceMap{TreasureOriginalName, TreasureOriginal},
};

} // namespace

std::span<const ReferenceMap> referenceMaps()
{
    return Maps;
}

std::optional<ReferenceMap> findReferenceMap(std::string_view name)
{
    const auto* const found = std::ranges::find(Maps, name, &ReferenceMap::name);
    return found == Maps.end() ? std::nullopt : std::optional(*found);
}

} // namespace mazewright

#include "core/map/builtin_maps.h"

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
    BuiltinMap{"five-by-seven", FiveBySeven},
    BuiltinMap{"isolated-exit", IsolatedExit},
    BuiltinMap{TreasureOriginalName, TreasureOriginal},
};

constexpr std::array Levels{
#include "builtin_levels.inc"
};

std::optional<BuiltinMap> findIn(std::span<const BuiltinMap> maps, std::string_view name)
{
    const auto found = std::ranges::find(maps, name, &BuiltinMap::name);
    return found == maps.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::span<const BuiltinMap> referenceMaps()
{
    return Maps;
}

std::optional<BuiltinMap> findReferenceMap(std::string_view name)
{
    return findIn(Maps, name);
}

std::span<const BuiltinMap> builtinLevels()
{
    return Levels;
}

std::vector<std::span<const BuiltinMap>> builtinWorlds()
{
    std::vector<std::span<const BuiltinMap>> worlds;
    for (std::span<const BuiltinMap> rest = Levels; !rest.empty();
         rest = rest.subspan(worlds.back().size())) {
        worlds.push_back(rest.first(std::ranges::count(rest, rest.front().world, &BuiltinMap::world)));
    }
    return worlds;
}

std::optional<BuiltinMap> findBuiltinMap(std::string_view name)
{
    const std::optional<BuiltinMap> reference = findReferenceMap(name);
    return reference ? reference : findIn(Levels, name);
}

} // namespace mazewright

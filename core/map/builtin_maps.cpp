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

constexpr std::string_view Gridworld = "mazewright level 1\n"
                                       "title: The 4×3 World\n"
                                       "note: After Russell and Norvig. One move in five slips sideways.\n"
                                       "rules: gridworld\n\n"
                                       "...E\n"
                                       ".#.O\n"
                                       "S...\n";

constexpr std::string_view FrozenLake = "mazewright level 1\n"
                                        "title: The Frozen Lake\n"
                                        "note: After Gymnasium. Two moves in three slip sideways.\n"
                                        "rules: frozenlake\n\n"
                                        "S...\n"
                                        ".O.O\n"
                                        "...O\n"
                                        "O..E\n";

constexpr std::string_view Cliff =
    "mazewright level 1\n"
    "title: The Cliff\n"
    "note: After Sutton and Barto. A fall costs 100, and sends you back to the start.\n"
    "rules: cliff\n\n"
    "............\n"
    "............\n"
    "............\n"
    "SOOOOOOOOOOE\n";

constexpr std::string_view LastRun = "mazewright level 2\n"
                                     "sight: 1\n\n"
                                     "###################\n"
                                     "#S...*#a###2#~~~.2#\n"
                                     "###.###.###.#.#####\n"
                                     "###.###..A..#...!##\n"
                                     "###.###.###.#.#####\n"
                                     "###1###1###*#..=.3#\n"
                                     "###################\n"
                                     "#.:.3#*.###5#....##\n"
                                     "#.####...##.#.##..#\n"
                                     "#.$_##.#..#^#E#M#*#\n"
                                     "#.####.##...#.##..#\n"
                                     "#...4#4###.*#5.%.##\n"
                                     "###################\n";

constexpr std::array Maps{
    BuiltinMap{"five-by-seven", FiveBySeven},
    BuiltinMap{"isolated-exit", IsolatedExit},
    BuiltinMap{TreasureOriginalName, TreasureOriginal},
    BuiltinMap{"gridworld-4x3", Gridworld},
    BuiltinMap{"frozen-lake", FrozenLake},
    BuiltinMap{"cliff", Cliff},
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

std::string_view campaignEnding()
{
    return LastRun;
}

} // namespace mazewright

#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mazewright {

/// A map that comes with the program, as native text.
struct BuiltinMap {
    std::string_view name;
    std::string_view text;
    /// For a level of the campaign, its folder in resources/maps.
    std::string_view world = {};
};

/// The maze of the Treasure Hunt course project.
constexpr std::string_view TreasureOriginalName = "treasure-original";

/// The maps that the rules are explained and tested on. The first is the one that the window starts with.
std::span<const BuiltinMap> referenceMaps();
std::optional<BuiltinMap> findReferenceMap(std::string_view name);
/// The campaign, in the order in which it is played. Its levels are the files in resources/maps.
std::span<const BuiltinMap> builtinLevels();
/// The same levels, split into their worlds.
std::vector<std::span<const BuiltinMap>> builtinWorlds();
/// Of either kind.
std::optional<BuiltinMap> findBuiltinMap(std::string_view name);

/// The level that the fox runs through when the campaign is over. Its paths spell THE END, and the fog hides
/// them until then. It has no name, so that no list gives it away.
std::string_view campaignEnding();

} // namespace mazewright

#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace mazewright {

/// A map that comes with the program, as native text.
struct BuiltinMap {
    std::string_view name;
    std::string_view text;
};

/// The maze of the Treasure Hunt course project.
constexpr std::string_view TreasureOriginalName = "treasure-original";

/// The maps that the rules are explained and tested on. The first is the one that the window starts with.
std::span<const BuiltinMap> referenceMaps();
std::optional<BuiltinMap> findReferenceMap(std::string_view name);
/// The maps to play, from the easiest. They are the files in resources/maps.
std::span<const BuiltinMap> builtinLevels();
/// Of either kind.
std::optional<BuiltinMap> findBuiltinMap(std::string_view name);

} // namespace mazewright

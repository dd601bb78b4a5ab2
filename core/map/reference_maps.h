#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace mazewright {

/// A map that the rules are explained and tested on.
struct ReferenceMap {
    std::string_view name;
    std::string_view text;
};

/// The maze of the Treasure Hunt course project.
constexpr std::string_view TreasureOriginalName = "treasure-original";

/// The first is the one that the window starts with.
std::span<const ReferenceMap> referenceMaps();
std::optional<ReferenceMap> findReferenceMap(std::string_view name);

} // namespace mazewright

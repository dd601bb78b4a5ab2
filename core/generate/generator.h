#pragma once

#include "core/map/draft.h"

#include <chrono>
#include <span>
#include <stop_token>

namespace mazewright {

class Plot;
class Random;

/// One way of making mazes.
struct MazeKind {
    std::string_view name;
    int smallestSide = 0;
    int largestSide = 0;
    Size usualSize;
    /// Small, medium and large, for whoever gives no numbers.
    std::array<Size, 3> plainSizes{};
    /// Rooms on a lattice inside a border.
    bool hasRooms = false;
    /// Without it the map begins as one bordered room.
    void (*carve)(Plot&, Random&) = nullptr;
    /// Makes a level of what was carved. Null for plain maps.
    std::optional<Draft> (*furnish)(const Draft&, Random&, const std::stop_token&) = nullptr;

    /// And a route's length. A loop could lead round a door.
    bool takesLoops() const { return hasRooms && furnish == nullptr; }

    bool allows(Size size) const
    {
        return std::min(size.rows, size.cols) >= smallestSide &&
               std::max(size.rows, size.cols) <= largestSide;
    }
    bool operator==(const MazeKind&) const = default;
};

/// The first is Treasure Hunt's, and the default.
std::span<const MazeKind> mazeKinds();
std::optional<MazeKind> findMazeKind(std::string_view name);

/// All that decides a generated maze, on every platform and in every release.
struct Recipe {
    MazeKind kind = mazeKinds().front();
    /// One that the kind allows.
    Size size = kind.usualSize;
    std::uint64_t seed = 0;
    /// The percentage of dead ends that are opened.
    int loops = 0;
    /// An attempt fails if its shortest route has fewer moves.
    int minRoute = 0;
    /// The moves that the shortest route is reshaped to take, within `routeLengthsFor`. Zero leaves it as it
    /// falls.
    int routeLength = 0;

    bool isTreasureHunt() const { return kind == mazeKinds().front(); }
    /// The `mazewright generate` command that gives this maze.
    std::string toCommand() const;
    bool operator==(const Recipe&) const = default;
};

/// The `minRoute` that makes a Treasure Hunt maze worth playing: from 6×6 up, one that going only right and
/// down cannot win. Zero for the other kinds.
int worthwhileRoute(const MazeKind& kind, Size size);

struct RouteLengths {
    int least = 0;
    int most = 0;
};

/// From the direct way between the corners up to 60% of the open cells, for a kind that takes loops.
RouteLengths routeLengthsFor(Size size);

/// The puzzle of a day, the same for everyone. Like a seed, a date keeps its maze in every release.
Recipe dailyRecipe(std::chrono::year_month_day date);
/// The day whose puzzle the recipe makes, if there is one.
std::optional<std::chrono::year_month_day> dayOf(const Recipe& recipe);

constexpr int GeneratorAttempts = 70;
constexpr int MaxMapsInASet = 10'000;

/// A seed that is picked for the user is below this, so that it is easy to read out.
constexpr std::uint32_t RandomSeeds = 1'000'000;

struct Generated {
    Draft draft;
    /// Every attempt failed, and this is `treasure-original`.
    bool isFallback = false;
};

/// A valid map of exactly the size asked for. Nothing if every attempt failed.
std::optional<Generated> generate(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace mazewright

#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"

#include <functional>

namespace mazewright::bench {

enum class Terrain { Maze, RandomWalls, OpenField };

inline constexpr std::array AllTerrains{Terrain::Maze, Terrain::RandomWalls, Terrain::OpenField};

const char* nameOf(Terrain terrain);
/// Valid, and square.
Draft mapOf(Terrain terrain, int side, std::uint64_t seed = 1);

/// A square level that can be won, with walls, arrows and ice, and that many keys with their doors, and gems.
Draft levelOf(int side, int keys, int gems, std::uint64_t seed = 1);
/// The median of `runs`, in milliseconds.
double timeOf(int runs, const std::function<void()>& work);

// A file each. They print what they measure.
void measureCampaign();
void measureEngine();
void measureLearner();
void measureLevels();
void measureMaking();
void measureMicroban();
void measureMovement();
void measurePlanner();
void measureSearches();
void measureWindow();
void measureWaiting();
void measureWebPage();

} // namespace mazewright::bench

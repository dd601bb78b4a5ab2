#pragma once

#include "core/base/random.h"
#include "core/generate/plot.h"

/// Each opens a tree of cells that holds the plot's first cell and its last. What they draw from the random
/// numbers, and in which order, is fixed: a released seed must keep its maze.
namespace mazewright {

/// One winding route, then dead ends until about 55% of the cells are open.
void carveTreasure(Plot& plot, Random& random);

// These take a plot with odd sides. Its rooms are the cells whose row and column are both even.
void carveBacktracker(Plot& plot, Random& random);
void carvePrim(Plot& plot, Random& random);
void carveWilson(Plot& plot, Random& random);
/// Opens one more wall of dead ends, until `percent` of them are dead ends no more.
void openLoops(Plot& plot, Random& random, int percent);

} // namespace mazewright

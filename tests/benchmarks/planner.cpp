#include "core/agents/planner.h"

#include "core/analysis/proof/validation.h"
#include "tests/benchmarks/benchmarks.h"

#include <cstdio>

namespace mazewright::bench {

void measurePlanner()
{
    const Maze maze = *validate(mapOf(Terrain::OpenField, 100)).maze;
    Planner planner(maze, gridworldRules(), 0.99);
    const double sweeping = timeOf(11, [&] {
        planner.restart();
        planner.sweepUpTo();
    });
    std::printf("its %d sweeps alone, with the table ready: %.1f ms\n", planner.sweeps(), sweeping);
}

} // namespace mazewright::bench

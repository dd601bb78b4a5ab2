#include "core/analysis/proof/validation.h"
#include "core/generate/generator.h"
#include "tests/benchmarks/benchmarks.h"

#include <cstdio>

#ifdef HAS_BOOST_GRAPH
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#endif

namespace mazewright::bench {

namespace {

constexpr int LevelRuns = 11;

#ifdef HAS_BOOST_GRAPH
/// The forward search alone, of a graph that was built beforehand, in Boost's usual form and in its fastest.
void reportBoost(const Maze& maze, double ours)
{
    std::vector<std::pair<int, int>> edges;
    for (int number = 0; number < maze.stateCount(); ++number) {
        const State state = maze.stateAt(number);
        if (maze.isOpen(state.cell) && endingAt(maze, state) == Ending::None) {
            for (const Action action : validActions(maze, state)) {
                edges.emplace_back(number, maze.numberOf(transition(maze, state, action).after));
            }
        }
    }
    const auto report = [&](const char* form, const auto& graph) {
        std::vector<boost::default_color_type> colours(
            maze.stateCount()); // kept between runs, in the peer's favour
        const double theirs = timeOf(LevelRuns, [&] {
            boost::breadth_first_search(graph, maze.size().indexOf(maze.start()),
                                        boost::color_map(colours.data()));
        });
        std::printf("; Boost.Graph's %s %.1f ms, %.1f times as long", form, theirs, theirs / ours);
    };
    report("adjacency list", boost::adjacency_list<>(edges.begin(), edges.end(), maze.stateCount()));
    report("sparse rows", boost::compressed_sparse_row_graph<>(boost::edges_are_sorted, edges.begin(),
                                                               edges.end(), maze.stateCount()));
}
#else
void reportBoost(const Maze&, double)
{
    std::printf("; Boost.Graph is not installed");
}
#endif

} // namespace

void measureLevels()
{
    for (const char* name : {"keys", "ice"}) {
        const MazeKind kind = *findMazeKind(name);
        double slowest = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            slowest = std::max(
                slowest, timeOf(1, [&] { generate({kind, {kind.largestSide, kind.largestSide}, seed}); }));
        }
        std::printf("generating %s at %dx%d, the slowest of 20 seeds: %.0f ms\n", name, kind.largestSide,
                    kind.largestSide, slowest);
    }
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Draft draft = levelOf(64, 4, 4, seed);
        const Maze maze = *validate(draft).maze;
        const double ours = timeOf(LevelRuns, [&] { validate(draft); });
        std::printf("verdict and traps at 64x64, %d open states: %.1f ms",
                    static_cast<int>(maze.openCells().count() << maze.heldBits()), ours);
        reportBoost(maze, ours);
        std::printf("\n");
    }
}

} // namespace mazewright::bench

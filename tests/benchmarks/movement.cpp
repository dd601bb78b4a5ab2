#include "core/analysis/routes/solution.h"
#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/benchmarks.h"

#include <QAction>
#include <QCheckBox>

#include <cstdio>
#include <numbers>

#ifdef HAS_BOOST_GRAPH
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#endif

namespace mazewright::bench {
namespace {

constexpr int MovementRuns = 11;

/// The slowest of some cases.
struct Slowest {
    void note(double time, const Movement& movement)
    {
        if (time > milliseconds) {
            milliseconds = time;
            name = movement.toText();
        }
    }

    double milliseconds = 0;
    std::string name;
};

/// Each of the named steps alone, and with each option.
std::vector<Movement> namedMovements()
{
    std::vector<Movement> movements;
    for (const NamedSteps& named : namedSteps()) {
        const Movement plain = Movement().withSteps(named.steps);
        movements.push_back(plain);
        for (const MovementOption option : AllMovementOptions) {
            movements.push_back(plain.with(option));
        }
    }
    return movements;
}

/// The click in Moves that makes the movement whole, when all else is set.
double timeOfChoosing(const Draft& draft, const Movement& movement)
{
    const auto* const option =
        std::ranges::find_if(AllMovementOptions, std::bind_front(&Movement::has, movement));
    const bool hasOption = option != AllMovementOptions.end();
    Bench bench(draft.withMovement(hasOption ? movement.with(*option, false) : *parseMovement("R D")));
    bench.window.findChild<QAction*>("moves")->trigger();
    const auto choose = [&] {
        if (hasOption) {
            bench.window.findChild<QCheckBox*>(("option-" + std::string(nameOf(*option))).c_str())->click();
        } else {
            bench.window.findChild<QAction*>(("steps-" + movement.toText()).c_str())->trigger();
        }
        while (!bench.window.activity().boardContent().map->report()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        Bench::repaint();
    };
    std::vector<double> times;
    for (int run = 0; run < MovementRuns; ++run) {
        Bench::repaint();
        times.push_back(timeOf(1, choose));
        bench.window.findChild<QAction*>("movement-undo-painting")->trigger();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double timeOfBrush(const Draft& draft, const Movement& movement)
{
    Bench bench(draft.withMovement(movement));
    bench.workspace.setMode(Mode::Edit);
    bench.awaitVerdict();
    // Every event must change a cell, so each is a click on the next of the floor.
    std::vector<Cell> cells = bench.workspace.document().map().report()->tiles->openCells().first(1000);
    return timeOf(MovementRuns, [&] {
        const QPointF place = bench.board.centreOf(cells.back());
        cells.pop_back();
        bench.point(QEvent::MouseButtonPress, place);
        bench.point(QEvent::MouseButtonRelease, place);
        bench.awaitVerdict();
    });
}

#ifdef HAS_BOOST_GRAPH
/// Boost's search ends early only if its visitor throws.
struct StopAt : boost::default_astar_visitor {
    struct Arrived {};

    template <typename Graph>
    void examine_vertex(std::size_t vertex, const Graph&) const // NOLINT(readability-identifier-naming)
    {
        if (vertex == goal) {
            throw Arrived();
        }
    }

    std::size_t goal = 0;
};

/// A* with the octile distance on a graph that was built beforehand, in Boost's usual form and in its
/// fastest.
void reportBoostAStar(const Maze& maze, double ours)
{
    struct Edge {
        double length = 0;
    };
    const Size size = maze.size();
    std::vector<std::pair<int, int>> ends;
    std::vector<Edge> edges;
    for (const Cell cell : maze.openCells().first(size.cellCount())) {
        for (const Action action : validActions(maze, {cell})) {
            const Move move = transition(maze, {cell}, action);
            ends.emplace_back(size.indexOf(cell), size.indexOf(move.after.cell));
            edges.push_back({move.cost.toReal()});
        }
    }
    const std::size_t exit = size.indexOf(maze.exit());
    const auto octile = [&](std::size_t vertex) {
        const Cell cell = size.cellAt(static_cast<int>(vertex));
        const int rows = std::abs(cell.row - maze.exit().row);
        const int cols = std::abs(cell.col - maze.exit().col);
        return std::max(rows, cols) + (std::numbers::sqrt2 - 1) * std::min(rows, cols);
    };
    const auto report = [&](const char* form, const auto& graph) {
        // These are kept between runs, in the peer's favour.
        std::vector<std::size_t> before(size.cellCount());
        std::vector<double> costs(size.cellCount());
        std::vector<double> ranks(size.cellCount());
        std::vector<boost::default_color_type> colours(size.cellCount());
        const double theirs = timeOf(MovementRuns, [&] {
            try {
                boost::astar_search(graph, size.indexOf(maze.start()), octile,
                                    boost::weight_map(boost::get(&Edge::length, graph))
                                        .predecessor_map(before.data())
                                        .distance_map(costs.data())
                                        .rank_map(ranks.data())
                                        .color_map(colours.data())
                                        .visitor(StopAt{.goal = exit}));
            } catch (const StopAt::Arrived&) {
                return;
            }
        });
        std::printf("; Boost.Graph's %s %.2f ms for %.6f, %.1f times as long", form, theirs, costs[exit],
                    theirs / ours);
    };
    using Lists = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Edge>;
    using Rows = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge>;
    report("adjacency list", Lists(ends.begin(), ends.end(), edges.begin(), size.cellCount()));
    report("sparse rows",
           Rows(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), size.cellCount()));
}
#else
void reportBoostAStar(const Maze&, double)
{
    std::printf("; Boost.Graph is not installed");
}
#endif

} // namespace

void measureMovement()
{
    QApplication::setStyle("Fusion");
    for (const Terrain terrain : {Terrain::Maze, Terrain::RandomWalls}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Maze maze =
                *validate(mapOf(terrain, 512, seed).withMovement(*parseMovement("king, distance"))).maze;
            const double ours = timeOf(MovementRuns, [&] { bestRoute(maze); });
            std::printf("king's route at 512x512, %s: %.2f ms for %.6f", nameOf(terrain), ours,
                        leastCostOf(maze).toReal());
            reportBoostAStar(maze, ours);
            std::printf("\n");
        }
    }
    for (const Terrain terrain : AllTerrains) {
        const Draft draft = mapOf(terrain, 64);
        Slowest choice;
        Slowest brush;
        for (const Movement& movement : namedMovements()) {
            choice.note(timeOfChoosing(draft, movement), movement);
            brush.note(timeOfBrush(draft, movement), movement);
        }
        std::printf("to the repainted verdict at 64x64, %s, at worst: a choice %.1f ms (%s), the brush %.1f "
                    "ms (%s)\n",
                    nameOf(terrain), choice.milliseconds, choice.name.c_str(), brush.milliseconds,
                    brush.name.c_str());
    }
}

} // namespace mazewright::bench

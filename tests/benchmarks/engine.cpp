#include "core/analysis/plain/reach.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "tests/benchmarks/benchmarks.h"

#include <cstdio>

#ifdef HAS_OPENCV
#include <opencv2/imgproc.hpp>
#endif
#ifdef HAS_BOOST_GRAPH
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#endif

namespace mazewright::bench {
namespace {

constexpr int EngineSide = 2047;
constexpr int EngineRuns = 15;

std::optional<double> timeOfOpenCv([[maybe_unused]] const Maze& maze)
{
#ifdef HAS_OPENCV
    cv::setNumThreads(1);
    CellSet::Bytes bytes = maze.openCells().bytes();
    const cv::Mat image(EngineSide + 2, EngineSide + 2, CV_8U, bytes.data());
    cv::Mat labels; // kept between runs, in the peer's favour
    return timeOf(EngineRuns, [&] { cv::connectedComponents(image, labels, 4); });
#else
    return std::nullopt;
#endif
}

std::optional<double> timeOfBoost([[maybe_unused]] const Maze& maze)
{
#ifdef HAS_BOOST_GRAPH
    const auto vertexOf = [](Cell cell) {
        return static_cast<std::size_t>(cell.row) * EngineSide + cell.col;
    };
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(maze.size().cellCount());
    for (const Cell cell : maze.openCells().first(maze.size().cellCount())) {
        for (const Direction way : {Direction::Right, Direction::Down}) {
            if (maze.isOpen(neighbour(cell, way))) {
                boost::add_edge(vertexOf(cell), vertexOf(neighbour(cell, way)), graph);
            }
        }
    }
    // Like ours, it stops at the exit. Boost.Graph can only do that by an exception.
    struct Recorder : boost::default_bfs_visitor {
        std::size_t* parents;
        std::size_t exit;

        void tree_edge(decltype(graph)::edge_descriptor edge, const decltype(graph)& in) const
        {
            parents[boost::target(edge, in)] = boost::source(edge, in);
            if (boost::target(edge, in) == exit) {
                throw std::exception();
            }
        }
    };
    std::vector<std::size_t> parents(maze.size().cellCount());
    std::vector<std::size_t> route;
    return timeOf(EngineRuns, [&] {
        try {
            boost::breadth_first_search(graph, vertexOf(maze.start()),
                                        boost::visitor(Recorder{{}, parents.data(), vertexOf(maze.exit())}));
        } catch (const std::exception&) {
            for (route.assign(1, vertexOf(maze.exit())); route.back() != vertexOf(maze.start());) {
                route.push_back(parents[route.back()]);
            }
        }
    });
#else
    return std::nullopt;
#endif
}

void report(const char* work, Terrain terrain, double ours, const char* peer, std::optional<double> theirs)
{
    std::printf("%s at %dx%d, %s: %.1f ms; %s ", work, EngineSide, EngineSide, nameOf(terrain), ours, peer);
    theirs ? std::printf("%.1f ms, %.1f times as long\n", *theirs, *theirs / ours)
           : std::printf("is not installed\n");
}

} // namespace

void measureEngine()
{
    for (const Terrain terrain : AllTerrains) {
        const Maze maze = *validate(mapOf(terrain, EngineSide)).maze;
        report("reachability", terrain,
               timeOf(EngineRuns, [&] { reachableFrom(maze.openCells(), maze.start()); }), "OpenCV",
               timeOfOpenCv(maze));
        report("shortest route", terrain, timeOf(EngineRuns, [&] { bestRoute(maze); }), "Boost.Graph",
               timeOfBoost(maze));
    }
}

} // namespace mazewright::bench

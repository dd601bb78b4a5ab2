#pragma once

#include "core/files/map_file.h"
#include "core/generate/generator.h"
#include "core/map/maze.h"

#include <QCoreApplication>

#include <stop_token>
#include <vector>

namespace mazewright {

/// The mazes on which a program is tried: a teacher's set, or those that are built in for practice.
struct ProgrammingTask {
    Q_DECLARE_TR_FUNCTIONS(ProgrammingTask)

public:
    static constexpr int PracticeMazes = 20;
    /// Every run is kept, so that it can be watched.
    static constexpr int MaxMazes = 200;

    struct Level {
        QString title;
        Draft draft;
        Maze maze;
        Cost leastCost;
        // One of the two is set.
        std::optional<Recipe> recipe;
        std::optional<MapSource> file;
    };

    std::vector<Level> levels;

    /// They are always the same, so that a fixed program meets the maze that it failed on. None has loops, so
    /// following a wall solves them all.
    static ProgrammingTask practice();
    /// Every map of the set must be valid.
    static Result<ProgrammingTask> load(const QString& folder, const std::stop_token& stop = {});
};

} // namespace mazewright

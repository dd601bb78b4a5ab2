#include "core/runner/programming_task.h"

#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/files/checked_map.h"
#include "core/files/map_set.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

namespace mazewright {

ProgrammingTask ProgrammingTask::practice()
{
    constexpr std::array Kinds{"backtracker", "prim", "wilson"};
    ProgrammingTask task;
    for (int index = 0; index < PracticeMazes; ++index) {
        // They grow from 7×7 up to 15×17.
        const int rows = 7 + 2 * (index / 4);
        const Recipe recipe{*findMazeKind(Kinds[index % Kinds.size()]),
                            {rows, rows + 2 * (index % 2)},
                            static_cast<std::uint64_t>(index + 1)};
        const Draft draft = generate(recipe)->draft;
        const Maze maze = *validate(draft).maze;
        task.levels.push_back({tr("Maze %1, %2").arg(QString::number(index + 1), Words::size(recipe.size)),
                               draft, maze, leastCostOf(maze), recipe});
    }
    return task;
}

Result<ProgrammingTask> ProgrammingTask::load(const QString& folder, const std::stop_token& stop)
{
    const TitledSet set = folderSet(folder);
    if (set.fault) {
        return *set.fault;
    }
    if (set.levels.empty()) {
        return Error{
            ErrorCode::Invalid, {}, tr("The set “%1” has no maze to run a program on.").arg(set.title)};
    }
    if (std::ssize(set.levels) > MaxMazes) {
        return Error{
            ErrorCode::TooLarge,
            {},
            tr("A program is tried on up to %n maze(s), and the set “%1” has more.", nullptr, MaxMazes)
                .arg(set.title)};
    }
    ProgrammingTask task;
    for (const MapSource& file : set.levels) {
        const CheckedMap map(file, {}, stop);
        if (!map.maze()) {
            return Error{ErrorCode::Invalid,
                         {},
                         tr("The maze “%1” of the set is not valid: %2.")
                             .arg(Words::printable(file.name()), map.findings().front().message)};
        }
        const QString title = PieceText::field(map.maze()->header(), "title");
        const QString byNumber =
            tr("Maze %1, %2").arg(QString::number(task.levels.size() + 1), Words::size(map.maze()->size()));
        task.levels.push_back({title.isEmpty() ? byNumber : title, map.loaded()->draft, *map.maze(),
                               leastCostOf(*map.maze(), stop), std::nullopt, file});
    }
    return task;
}

} // namespace mazewright

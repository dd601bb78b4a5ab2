#include "app/files/set_puzzles.h"

#include "core/analysis/figures/difficulty.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/files/checked_map.h"
#include "core/lessons/lesson.h"
#include "core/text/words.h"

#include <cstdint>
#include <map>

namespace mazewright {

SetPuzzles SetPuzzles::read(const TitledSet& set, const std::stop_token& stop)
{
    SetPuzzles puzzles;
    puzzles.title = set.title;
    if (set.fault) {
        puzzles.obstacle = set.fault->text();
        return puzzles;
    }
    std::multimap<std::int64_t, Puzzle> byPoints;
    for (const MapSource& source : set.levels) {
        throwIfCancelled(stop);
        if (isLesson(source)) {
            if (const auto lesson = loadLesson(source)) {
                puzzles.onAPage.emplace_back(NamedLesson{source.name(), *lesson});
            } else {
                puzzles.leftOut << Words::printable(source.name());
            }
        } else if (const CheckedMap map(source, {}, stop); map.maze()) {
            puzzles.inOrder.push_back({source.name(), map.loaded()->draft, *map.maze()});
            puzzles.onAPage.emplace_back(puzzles.inOrder.back());
            byPoints.emplace(difficultyPointsOf(map.report(), bestRoute(*map.maze(), stop), stop),
                             puzzles.inOrder.back());
        } else {
            puzzles.leftOut << Words::printable(source.name());
        }
    }
    for (const auto& [points, puzzle] : byPoints) {
        puzzles.easiestFirst.push_back(puzzle);
    }
    if (puzzles.onAPage.empty()) {
        puzzles.obstacle = tr("“%1” has no valid level.").arg(set.title);
    }
    return puzzles;
}

Draft SetPuzzles::firstMap() const
{
    const auto* lesson = std::get_if<NamedLesson>(&onAPage.front());
    return lesson ? *lesson->lesson.steps.front().map : inOrder.front().draft;
}

QString SetPuzzles::describePage() const
{
    QStringList parts;
    if (!inOrder.empty()) {
        parts << tr("%n level(s)", nullptr, std::ssize(inOrder));
    }
    if (onAPage.size() > inOrder.size()) {
        parts << tr("%n lesson(s)", nullptr, std::ssize(onAPage) - std::ssize(inOrder));
    }
    return tr("It has %1.").arg(Words::list(parts));
}

QString SetPuzzles::describeLeftOut() const
{
    constexpr qsizetype MostNamed = 8;
    QStringList names = leftOut.mid(0, MostNamed);
    if (leftOut.size() > MostNamed) {
        names << tr("%1 more").arg(leftOut.size() - MostNamed);
    }
    return names.isEmpty() ? QString() : tr("What is not valid is left out: %1.").arg(Words::list(names));
}

} // namespace mazewright

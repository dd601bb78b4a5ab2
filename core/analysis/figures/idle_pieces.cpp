#include "core/analysis/figures/idle_pieces.h"

#include "core/analysis/proof/prover.h"
#include "core/analysis/routes/solution.h"

#include <algorithm>

namespace mazewright {

std::optional<std::vector<Cell>> idlePiecesOf(const Maze& maze, const std::stop_token& stop)
{
    const std::vector<Cell> pieces =
        maze.cellsWhere([](const Tile& tile) { return tile.isPiece() && tile.kind != TileKind::Ice; });
    if (pieces.empty()) {
        return pieces;
    }
    if (std::ssize(pieces) * (maze.isFixedBoard() ? maze.stateCount() / 2 : maze.size().cellCount()) >
        IdleBudget) {
        return std::nullopt;
    }

    const Cost least = leastCostOf(maze, stop);
    Trials trials(IdleBudget, ProofLimit, stop);
    std::vector<Cell> idle;
    for (const Cell piece : pieces) {
        std::vector<Cell> cells{piece};
        if (maze.tileAt(piece).kind == TileKind::Portal) {
            cells.push_back(maze.twinOf(piece));
        }
        if (cells.back() < piece) {
            continue; // The pair has been tried.
        }
        const Proof without = trials.search(maze.with(cells, symbols::Floor), least);
        if (without.outcome == Proof::Outcome::TooComplex) {
            return std::nullopt;
        }
        if (without.isWon() && without.solution.cost == least) {
            idle.insert(idle.end(), cells.begin(), cells.end());
        }
    }
    std::ranges::sort(idle);
    return idle;
}

} // namespace mazewright

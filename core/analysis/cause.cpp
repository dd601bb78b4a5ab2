#include "core/analysis/cause.h"

#include <algorithm>

namespace mazewright {

namespace {

class Blame {
public:
    Blame(const TileMap& map, const CellSet& entered, std::stop_token stop)
        : m_map(map), m_entered(entered), m_stop(std::move(stop))
    {
    }

    /// A door whose key is never held, if the level could be won with such doors open.
    std::optional<Cause> ofDoor() const
    {
        std::vector<const Tile*> shut;
        for (int number = 0; number < KeyLetters; ++number) {
            const Tile& door = tileOf(TileKind::Door, number);
            if (m_map.has(door) && !isEntered(cellsOf(tileOf(TileKind::Key, number)))) {
                shut.push_back(&door);
            }
        }
        // Doors that the level can be won without are let off one by one.
        const auto winsWithOpen = [&](const std::vector<const Tile*>& doors) {
            return !doors.empty() && isWinnable(m_map.withFloorFor([&](const Tile& tile) {
                return std::ranges::count(doors, &tile) > 0;
            }),
                                                m_stop);
        };
        if (!winsWithOpen(shut)) {
            return std::nullopt;
        }
        // Those that no game gets to go first, so that the one which is left is one that the player meets.
        std::ranges::sort(shut, {}, [&](const Tile* door) {
            return std::pair(!atTheEdge(cellsOf(*door)).empty(), door->number);
        });
        for (const Tile* door : std::vector(shut)) {
            std::vector<const Tile*> others = shut;
            std::erase(others, door);
            shut = winsWithOpen(others) ? others : shut;
        }
        return ofDoor(*shut.back());
    }

    std::optional<Cause> ofGem() const
    {
        std::vector<Cell> gems = cellsOf(tileOf(TileKind::Gem));
        std::erase_if(gems, [this](Cell gem) { return m_entered.contains(gem); });
        return gems.empty()
                   ? std::nullopt
                   : std::optional(Cause{Cause::Kind::GemOutOfReach, tileOf(TileKind::Gem).symbol, gems});
    }

    /// A kind of piece without which the level could be won.
    std::optional<Cause> ofKind() const
    {
        for (const Tile& first : Tiles) {
            const auto isAlike = [&](const Tile& tile) { return tile.kind == first.kind; };
            if (first.isPiece() && first.number == 0 && m_map.has(first.kind) &&
                isWinnable(m_map.withFloorFor(isAlike), m_stop)) {
                const std::vector<Cell> all = cellsWhere(isAlike);
                std::vector<Cell> blamed = decisiveAmong(all);
                blamed = blamed.empty() ? atTheEdge(all) : blamed;
                return Cause{Cause::Kind::PiecesInTheWay, first.symbol, blamed.empty() ? all : blamed};
            }
        }
        return std::nullopt;
    }

private:
    Cause ofDoor(const Tile& door) const
    {
        const Tile& key = tileOf(TileKind::Key, door.number);
        const std::vector<Cell> keys = cellsOf(key);
        const std::vector<Cell> met = atTheEdge(cellsOf(door));
        const std::vector<Cell> doors = met.empty() ? cellsOf(door) : met;
        if (keys.empty()) {
            return {Cause::Kind::NoKey, door.symbol, doors};
        }
        const StateGraph opened(m_map.withFloorFor([&](const Tile& tile) { return &tile == &door; }), m_stop);
        const CellSet behind =
            cellsEntered(opened, reachableThroughExit(opened, reachableStates(opened, m_stop), m_stop));
        const bool isBehind = std::ranges::any_of(keys, [&](Cell cell) { return behind.contains(cell); });
        return {isBehind ? Cause::Kind::KeyBehindItsDoor : Cause::Kind::KeyOutOfReach, key.symbol, keys,
                doors};
    }

    template <typename Predicate>
    std::vector<Cell> cellsWhere(Predicate isWanted) const
    {
        std::vector<Cell> cells;
        for (int row = 0; row < m_map.size().rows; ++row) {
            for (Cell cell{row, 0}; cell.col < m_map.size().cols; ++cell.col) {
                if (isWanted(m_map.tileAt(cell))) {
                    cells.push_back(cell);
                }
            }
        }
        return cells;
    }

    std::vector<Cell> cellsOf(const Tile& wanted) const
    {
        return m_map.has(wanted) ? cellsWhere([&](const Tile& tile) { return &tile == &wanted; })
                                 : std::vector<Cell>();
    }

    bool isEntered(const std::vector<Cell>& cells) const
    {
        return std::ranges::any_of(cells, [this](Cell cell) { return m_entered.contains(cell); });
    }

    /// Those whose piece alone is in the way. None if there are too many to try within a frame.
    std::vector<Cell> decisiveAmong(std::vector<Cell> cells) const
    {
        constexpr std::int64_t MaxWork = 12'000;
        const bool mayTry = std::ssize(cells) * floodWork(m_map) <= MaxWork;
        std::erase_if(cells, [&](Cell cell) {
            return !mayTry || !isWinnable(m_map.with({cell}, symbols::Floor), m_stop);
        });
        return cells;
    }

    /// Those of the cells that stand between what games enter and what they do not.
    std::vector<Cell> atTheEdge(std::vector<Cell> cells) const
    {
        std::erase_if(cells, [this](Cell cell) {
            bool touchesEntered = m_entered.contains(cell);
            bool touchesRest = !touchesEntered;
            for (const Direction side : AllDirections) {
                const Cell next = neighbour(cell, side);
                touchesEntered |= m_entered.contains(next);
                touchesRest |= m_map.isOpen(next) && !m_entered.contains(next);
            }
            return !touchesEntered || !touchesRest;
        });
        return cells;
    }

    const TileMap& m_map;
    const CellSet& m_entered;
    std::stop_token m_stop;
};

} // namespace

Cause causeOf(const TileMap& map, const CellSet& entered, const std::stop_token& stop)
{
    const Blame blame(map, entered, stop);
    const bool mayTry = floodWork(map) <= MaxWorkForCause;
    std::optional<Cause> cause = mayTry ? blame.ofDoor() : std::nullopt;
    cause = cause ? cause : blame.ofGem();
    return cause ? *cause : mayTry ? blame.ofKind().value_or(Cause()) : Cause();
}

} // namespace mazewright

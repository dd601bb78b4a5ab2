#include "core/generate/thicket.h"

#include "core/base/cancellation.h"
#include "core/base/random.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <vector>

namespace mazewright {

namespace {

constexpr std::size_t Endless = std::numeric_limits<std::size_t>::max();

} // namespace

Thicket::Thicket(const CellSet& open, const CellSet& ground, Cell room)
    : m_grid(open.grid()), m_cells(m_grid.length())
{
    for (int row = 0; row < m_grid.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < m_grid.size().cols; ++cell.col) {
            const bool isRoom = (cell.row - room.row) % 2 == 0 && (cell.col - room.col) % 2 == 0;
            m_cells[m_grid.indexOf(cell)] =
                (open.contains(cell) ? Open : 0) | (ground.contains(cell) ? Ground : 0) | (isRoom ? Room : 0);
        }
    }
}

int Thicket::openNeighbours(Index index) const
{
    return static_cast<int>(
        std::ranges::count_if(m_grid.steps(), [&](Index step) { return isOpen(index + step); }));
}

CellSet Thicket::openCells() const
{
    CellSet::Bytes bytes = m_cells;
    for (std::uint8_t& byte : bytes) {
        byte &= Open;
    }
    return {m_grid, std::move(bytes)};
}

bool Thicket::isClear(Index cell, Direction step) const
{
    const Index ahead = cell + m_grid.steps()[numberOf(step)];
    const Index side = m_grid.steps()[(numberOf(step) + 1) % 4];
    return mayOpen(cell) && !isOpen(cell - side) && !isOpen(cell + side) && !isOpen(ahead) &&
           !isOpen(ahead - side) && !isOpen(ahead + side);
}

bool Thicket::growToARoom(Branch& branch, Random& random)
{
    // A room that is only one cell away is passed through: stopping there would line an off-lattice trunk
    // with stubs.
    constexpr int LongestLeg = 3;
    const Index tip = branch.back();
    auto directions = AllDirections;
    random.shuffle(directions);
    for (const Direction direction : directions) {
        const Index step = m_grid.steps()[numberOf(direction)];
        for (int length = 1; length <= LongestLeg && isClear(tip + length * step, direction); ++length) {
            if (length > 1 && (m_cells[tip + length * step] & Room) != 0) {
                for (int each = 1; each <= length; ++each) {
                    open(branch.emplace_back(tip + each * step));
                }
                return true;
            }
        }
    }
    return false;
}

bool Thicket::growOffTheLattice(Branch& branch)
{
    constexpr std::size_t ShortestWorthHaving = 3;
    const std::size_t before = branch.size();
    for (const Direction first : AllDirections) {
        Direction heading = first;
        while (isClear(branch.back() + m_grid.steps()[numberOf(heading)], heading)) {
            open(branch.emplace_back(branch.back() + m_grid.steps()[numberOf(heading)]));
            if (branch.size() == before + ShortestWorthHaving) {
                return true;
            }
            for (int turns = 0;
                 turns < 4 && !isClear(branch.back() + m_grid.steps()[numberOf(heading)], heading); ++turns) {
                heading = AllDirections[(numberOf(heading) + 1) % 4];
            }
        }
        takeBack(branch, before);
    }
    return false;
}

void Thicket::takeBack(Branch& branch, std::size_t length)
{
    for (; branch.size() > length; branch.pop_back()) {
        close(branch.back());
    }
}

void Thicket::explore(Branch& branch, std::size_t turns, Random& random, const std::stop_token& stop)
{
    while (turns > 0 && !branch.empty()) {
        throwIfCancelled(stop);
        if (growToARoom(branch, random)) {
            --turns;
        } else {
            branch.pop_back();
        }
    }
}

std::vector<Thicket::Index> Thicket::fillLattice(Random& random, const std::stop_token& stop)
{
    std::vector<Index> firstRooms;
    for (Index index = 0; index < m_grid.length(); ++index) {
        if ((m_cells[index] & Room) != 0 && isClear(index, Direction::Left) &&
            isClear(index, Direction::Right)) {
            open(index);
            Branch branch{index};
            explore(branch, Endless, random, stop);
            if (openNeighbours(index) > 0) {
                firstRooms.push_back(index);
            }
        }
    }
    return firstRooms;
}

std::deque<Thicket::Branch> Thicket::firstBranches(const std::vector<Index>& trunk, Random& random)
{
    constexpr std::size_t TrunkCellsForAFork = 12;
    constexpr int LegsOfAStart = 4;
    std::deque<Branch> branches;
    for (auto cell = trunk.begin();
         cell != trunk.end() && branches.size() <= trunk.size() / TrunkCellsForAFork; ++cell) {
        Branch branch{*cell};
        int legs = 0;
        while (legs < LegsOfAStart && growToARoom(branch, random)) {
            ++legs;
        }
        if (legs == LegsOfAStart) {
            branches.emplace_back(branch.begin() + 1, branch.end());
        } else {
            takeBack(branch, 1);
        }
    }
    return branches;
}

void Thicket::branchFrom(std::vector<Index> trunk, Random& random, const std::stop_token& stop)
{
    const CellSet before = openCells();
    random.shuffle(trunk);
    // The branches take turns, or the first would fill all the room and leave only stubs for the others.
    constexpr std::size_t LegsInATurn = 8;
    for (std::deque<Branch> branches = firstBranches(trunk, random); !branches.empty();
         branches.pop_front()) {
        throwIfCancelled(stop);
        explore(branches.front(), LegsInATurn, random, stop);
        if (!branches.front().empty()) {
            branches.push_back(std::move(branches.front()));
        }
    }
    Branch rest = trunk;
    explore(rest, Endless, random, stop);

    // What is left are the narrow places that the lattice misses.
    for (Index index = 0; index < m_grid.length(); ++index) {
        if (isOpen(index) && before.bytes()[index] == 0) {
            trunk.push_back(index);
        }
    }
    while (!trunk.empty()) {
        throwIfCancelled(stop);
        if (!growToARoom(trunk, random) && !growOffTheLattice(trunk)) {
            trunk.pop_back();
        }
    }
}

} // namespace mazewright

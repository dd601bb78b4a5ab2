#include "tests/support/oracle.h"

#include <algorithm>
#include <cctype>
#include <deque>

namespace mazewright::test {

namespace {

Cell ahead(Cell cell, int way)
{
    return {cell.row + (way == 3 ? 1 : 0) - (way == 1 ? 1 : 0),
            cell.col + (way == 2 ? 1 : 0) - (way == 0 ? 1 : 0)};
}

} // namespace

Oracle::Oracle(const Draft& draft)
{
    for (const Row& row : draft.rows()) {
        m_rows.push_back(row.toUtf8());
    }
    m_gems = cellsOf('*').size();
}

char Oracle::symbolAt(Cell cell) const
{
    const bool isInside =
        cell.row >= 0 && cell.row < std::ssize(m_rows) && cell.col >= 0 && cell.col < std::ssize(m_rows[0]);
    return isInside ? m_rows[cell.row][cell.col] : '#';
}

std::vector<Cell> Oracle::cellsOf(char symbol) const
{
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        for (int col = 0; col < std::ssize(m_rows[row]); ++col) {
            if (m_rows[row][col] == symbol) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

bool Oracle::isWon(const Place& place) const
{
    return symbolAt(place.cell) == 'E' && place.gems.size() == m_gems;
}

bool Oracle::allows(const Place& place, int way) const
{
    const char next = symbolAt(ahead(place.cell, way));
    const char against = ">v<^"[way];
    const bool isLocked =
        next >= 'A' && next <= 'D' && !place.keys.contains(static_cast<char>(std::tolower(next)));
    return next != '#' && !isLocked && next != against && symbolAt(place.cell) != against;
}

std::optional<Oracle::Step> Oracle::move(Place place, int way) const
{
    std::vector<Cell> path;
    while (allows(place, way) && (path.empty() || symbolAt(place.cell) == '~')) {
        path.push_back(place.cell = ahead(place.cell, way));
    }
    if (path.empty()) {
        return std::nullopt;
    }
    const char symbol = symbolAt(place.cell);
    if (symbol >= '1' && symbol <= '9') {
        const std::vector<Cell> pair = cellsOf(symbol);
        path.push_back(place.cell = pair[pair[0] == place.cell ? 1 : 0]);
    } else if (symbol >= 'a' && symbol <= 'd') {
        place.keys.insert(symbol);
    } else if (symbol == '*') {
        place.gems.insert(place.cell);
    }
    return Step{place, path, symbol == ':' ? 5 : 1};
}

std::vector<Oracle::Step> Oracle::stepsFrom(const Place& place, bool throughExit) const
{
    std::vector<Step> steps;
    for (int way = 0; way < 4 && !isLost(place) && (throughExit || !isWon(place)); ++way) {
        if (const std::optional<Step> step = move(place, way)) {
            steps.push_back(*step);
        }
    }
    return steps;
}

Oracle::Best Oracle::cheapestFrom(const Place& origin) const
{
    // Routes wait by what they have cost so far, and those to one place are merged.
    std::map<int, std::map<Place, std::int64_t>> waiting{{0, {{origin, 1}}}};
    std::set<Place> done;
    for (const auto& [cost, places] : waiting) {
        Best best{cost};
        for (const auto& [place, routes] : places) {
            best.routes += isWon(place) ? routes : 0;
            for (const Step& step : done.insert(place).second ? stepsFrom(place) : std::vector<Step>()) {
                waiting[cost + step.cost][step.place] += routes;
            }
        }
        if (best.routes > 0) {
            return best;
        }
    }
    return {};
}

std::map<Oracle::Place, int> Oracle::reachable(bool throughExit) const
{
    std::map<Place, int> moves{{start(), 0}};
    for (std::deque<Place> queue{start()}; !queue.empty(); queue.pop_front()) {
        for (const Step& step : stepsFrom(queue.front(), throughExit)) {
            if (moves.emplace(step.place, moves[queue.front()] + 1).second) {
                queue.push_back(step.place);
            }
        }
    }
    return moves;
}

std::map<Oracle::Place, int> Oracle::traps() const
{
    std::map<Place, int> hopeless = reachable(false);
    std::map<Place, std::vector<Place>> before;
    std::vector<Place> hopeful;
    for (const auto& [place, moves] : hopeless) {
        for (const Step& step : stepsFrom(place)) {
            before[step.place].push_back(place);
        }
        if (isWon(place)) {
            hopeful.push_back(place);
        }
    }
    while (!hopeful.empty()) {
        const Place place = hopeful.back();
        hopeful.pop_back();
        if (hopeless.erase(place) > 0) {
            hopeful.insert(hopeful.end(), before[place].begin(), before[place].end());
        }
    }
    std::erase_if(hopeless, [this](const auto& entry) { return isLost(entry.first); });
    return hopeless;
}

std::vector<Cell> Oracle::stranded() const
{
    std::set<Cell> entered{start().cell};
    for (const auto& [place, moves] : reachable(true)) {
        for (const Step& step : stepsFrom(place, true)) {
            entered.insert(step.path.begin(), step.path.end());
        }
    }
    std::vector<Cell> cells;
    for (Cell cell; cell.row < std::ssize(m_rows); ++cell.row) {
        for (cell.col = 0; cell.col < std::ssize(m_rows[0]); ++cell.col) {
            if (symbolAt(cell) != '#' && symbolAt(cell) != 'O' && !entered.contains(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

} // namespace mazewright::test

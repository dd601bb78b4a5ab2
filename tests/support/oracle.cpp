#include "tests/support/oracle.h"

#include <QStringList>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <deque>
#include <numbers>

namespace mazewright::test {

namespace {

Cell offsetOf(const QString& letters)
{
    return {static_cast<int>(letters.count('D') - letters.count('U')),
            static_cast<int>(letters.count('R') - letters.count('L'))};
}

bool goesAgainst(char gate, Cell step)
{
    return (gate == '<' && step.col > 0) || (gate == '>' && step.col < 0) || (gate == '^' && step.row > 0) ||
           (gate == 'v' && step.row < 0);
}

} // namespace

Oracle::Oracle(const Draft& draft)
{
    for (const Row& row : draft.rows()) {
        m_rows.push_back(row.toUtf8());
    }
    m_gems = cellsOf('*').size();
    readMovement(draft.movement().toText());
    for (const char symbol : {'_', '&'}) {
        std::ranges::copy(cellsOf(symbol), std::inserter(m_pads, m_pads.end()));
    }
    if (!cellsOf('M').empty()) {
        m_actions.emplace_back();
    }
}

Oracle::Place Oracle::start() const
{
    Place place{cellsOf('S').front()};
    for (const char symbol : {'$', '&'}) {
        std::ranges::copy(cellsOf(symbol), std::inserter(place.crates, place.crates.end()));
    }
    for (const Cell chaser : cellsOf('M')) {
        place.chaser = chaser;
    }
    return place;
}

char Oracle::ground(const Place& place, Cell cell) const
{
    const char symbol = place.changed.contains(cell) ? place.changed.at(cell) : symbolAt(cell);
    if (place.isSwitched && (symbol == '=' || symbol == '-')) {
        return symbol == '=' ? '-' : '=';
    }
    return symbol == '$' || symbol == 'M' ? '.' : symbol == '&' ? '_' : symbol;
}

bool Oracle::isFreeForCrate(const Place& place, Cell cell) const
{
    return QByteArray(".SE_~O").contains(ground(place, cell)) && !place.crates.contains(cell) &&
           cell != place.chaser && cell != place.cell;
}

Oracle::Place Oracle::pushed(Place place, Cell step) const
{
    const auto beyond = [step](Cell cell) { return Cell{cell.row + step.row, cell.col + step.col}; };
    const Cell crate = landing(place.cell, step);
    Cell end = beyond(crate);
    while (ground(place, end) == '~' && isFreeForCrate(place, beyond(end))) {
        end = beyond(end);
    }
    place.crates.erase(crate);
    if (ground(place, end) == 'O') {
        place.changed[end] = '.';
    } else {
        place.crates.insert(end);
    }
    place.cell = crate;
    return place;
}

Oracle::Place Oracle::chased(Place place) const
{
    for (int step = 0; step < 2 && place.chaser.row >= 0; ++step) {
        const Cell at = place.chaser;
        for (const Cell next : {Cell{at.row, at.col + std::clamp(place.cell.col - at.col, -1, 1)},
                                Cell{at.row + std::clamp(place.cell.row - at.row, -1, 1), at.col}}) {
            if (next != at && !QByteArray("#ABCD=O").contains(ground(place, next)) &&
                !place.crates.contains(next)) {
                place.chaser = next;
                break;
            }
        }
    }
    return place;
}

std::size_t Oracle::countPlaces() const
{
    return std::ranges::count_if(
        reachable(false), [this](const auto& entry) { return !isLost(entry.first) && !isWon(entry.first); });
}

void Oracle::readMovement(const std::string& field)
{
    QStringList items = QString::fromStdString(field).split(", ");
    QString steps = items.takeFirst();
    steps.replace("walk", "L U R D");
    steps.replace("king", "L U R D UL UR DR DL");
    steps.replace("knight", "ULL UUL UUR URR DRR DDR DDL DLL");
    for (const QString& letters : steps.split(' ')) {
        m_steps.insert(offsetOf(letters));
        if (letters.size() > 1) {
            m_actions.push_back(offsetOf(letters));
        }
    }
    for (const QString& option : items) {
        m_options.insert(option.toStdString());
    }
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
    return symbolAt(place.cell) == 'E' && place.gems.size() == m_gems && !isLost(place) &&
           std::ranges::includes(place.crates, m_pads);
}

Cell Oracle::landing(Cell cell, Cell step) const
{
    const int rows = static_cast<int>(m_rows.size());
    const int cols = static_cast<int>(m_rows[0].size());
    const Cell next{cell.row + step.row, cell.col + step.col};
    return m_options.contains("wrap") ? Cell{(next.row + 3 * rows) % rows, (next.col + 3 * cols) % cols}
                                      : next;
}

bool Oracle::isShut(const Place& place, Cell cell) const
{
    const char symbol = ground(place, cell);
    return symbol == '#' || symbol == '=' ||
           (symbol >= 'A' && symbol <= 'D' && !place.keys.contains(static_cast<char>(std::tolower(symbol))));
}

bool Oracle::isSlippery(const Place& place, Cell cell) const
{
    const char symbol = ground(place, cell);
    return symbol == '~' || (m_options.contains("slide") && (symbol == '.' || symbol == 'S'));
}

bool Oracle::forbidsTurns() const
{
    return m_options.contains("no-back") || m_options.contains("no-left") || m_options.contains("no-right");
}

std::string Oracle::obstacle(const Place& place, int way) const
{
    const Cell step = m_actions[way];
    if (step == Cell()) {
        return "";
    }
    if (!m_steps.contains(step)) {
        return "movement";
    }
    if (place.last != Cell()) {
        // The angle is anticlockwise as the map is seen, where rows count downwards.
        const double angle =
            std::remainder(std::atan2(-step.row, step.col) - std::atan2(-place.last.row, place.last.col),
                           2 * std::numbers::pi);
        if (std::abs(angle) > 3.14 || (angle > 0.001 && m_options.contains("no-left")) ||
            (angle < -0.001 && m_options.contains("no-right"))) {
            return "turn";
        }
    }
    const Cell next = landing(place.cell, step);
    if (next.row < 0 || next.row >= std::ssize(m_rows) || next.col < 0 || next.col >= std::ssize(m_rows[0])) {
        return "outside";
    }
    if (isShut(place, next)) {
        return symbolAt(next) == '#' ? "wall" : ground(place, next) == '=' ? "bars" : "locked";
    }
    if (goesAgainst(symbolAt(next), step) || goesAgainst(symbolAt(place.cell), step)) {
        return "one-way";
    }
    if (std::abs(step.row) == 1 && std::abs(step.col) == 1 && !m_options.contains("cut-corners") &&
        (isShut(place, landing(place.cell, {step.row, 0})) ||
         isShut(place, landing(place.cell, {0, step.col})))) {
        return "corner";
    }
    const bool canPush = way < 4 && isFreeForCrate(place, {next.row + step.row, next.col + step.col});
    return next == place.chaser ? "chaser" : place.crates.contains(next) && !canPush ? "crate" : "";
}

std::optional<Oracle::Step> Oracle::travel(Place place, int way) const
{
    const Cell from = place.cell;
    const Cell step = m_actions[way];
    if (!obstacle(place, way).empty()) {
        return std::nullopt;
    }
    place.last = forbidsTurns() ? step : Cell();
    if (place.crates.contains(landing(from, step))) {
        return Step{pushed(place, step), {landing(from, step)}};
    }
    std::vector<Cell> path;
    do {
        place.cell = landing(place.cell, step);
        path.push_back(place.cell);
    } while (isSlippery(place, place.cell) && place.cell != from && obstacle(place, way).empty() &&
             !place.crates.contains(landing(place.cell, step)));
    return Step{place, path};
}

std::optional<Oracle::Step> Oracle::move(Place place, int way) const
{
    const Cell from = place.cell;
    const Cell step = m_actions[way];
    if (step == Cell()) {
        return Step{chased(place), {}};
    }
    const std::optional<Step> travelled = travel(place, way);
    if (!travelled) {
        return std::nullopt;
    }
    place = travelled->place;
    std::vector<Cell> path = travelled->path;
    const char symbol = symbolAt(place.cell);
    if (symbol >= '1' && symbol <= '9') {
        const std::vector<Cell> pair = cellsOf(symbol);
        path.push_back(place.cell = pair[pair[0] == place.cell ? 1 : 0]);
    } else if (symbol >= 'a' && symbol <= 'd') {
        place.keys.insert(symbol);
    } else if (symbol == '*') {
        place.gems.insert(place.cell);
    }
    if (ground(place, from) == '%' && place.cell != from) {
        place.changed[from] = 'O';
    }
    place.isSwitched = place.isSwitched != (symbol == '!');
    if (!isWon(place) && !isLost(place)) {
        place = chased(place);
    }
    const double length = m_options.contains("distance") ? std::hypot(step.row, step.col) : 1;
    return Step{place, path, symbol == ':' ? 5 * length : length};
}

std::vector<Oracle::Step> Oracle::stepsFrom(const Place& place, bool throughExit) const
{
    std::vector<Step> steps;
    for (int way = 0; way < actionCount() && !isLost(place) && (throughExit || !isWon(place)); ++way) {
        if (const std::optional<Step> step = move(place, way)) {
            steps.push_back(*step);
        }
    }
    return steps;
}

std::optional<double> Oracle::costOfWin(const Route& route) const
{
    Step done{start(), {}, 0};
    for (const Action action : route) {
        const auto way = static_cast<int>(std::ranges::find(m_actions, stepOf(action)) - m_actions.begin());
        const auto step = way < actionCount() && !isLost(done.place) && !isWon(done.place)
                              ? move(done.place, way)
                              : std::nullopt;
        if (!step) {
            return std::nullopt;
        }
        done = {step->place, {}, done.cost + step->cost};
    }
    return isWon(done.place) ? std::optional(done.cost) : std::nullopt;
}

Oracle::Best Oracle::cheapestFrom(const Place& origin) const
{
    // Routes wait by what they have cost so far, and those to one place are merged.
    const auto isCheaper = [](double one, double other) { return one < other - 1e-9; };
    std::map<double, std::map<Place, std::int64_t>, decltype(isCheaper)> waiting{{0, {{origin, 1}}}};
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

#include "core/analysis/proof/intended_solution.h"

#include <algorithm>
#include <map>
#include <set>

namespace mazewright {
namespace {

/// What a route from the start costs and does.
struct Course {
    Cost cost;
    std::vector<Deed> deeds;
    /// Each state, the first included, with the cost so far.
    std::vector<std::pair<State, Cost>> stages;

    bool does(Deed deed) const { return std::ranges::count(deeds, deed) > 0; }
};

/// Ice, mud, cracked floor and pads are ground, of which one cell is as good as the next.
bool isWorthNaming(const Tile& tile)
{
    using enum TileKind;
    constexpr std::array Kinds{Key, Door, Gem, OneWay, Portal, Pit, Switch, ShutBars, OpenBars};
    return std::ranges::count(Kinds, tile.kind) > 0;
}

Course courseOf(const TileMap& map, const Route& route)
{
    Course course;
    std::set<Deed> done;
    const auto note = [&](Symbol piece, Cell cell) {
        if (done.insert({piece, cell}).second) {
            course.deeds.push_back({piece, cell});
        }
    };
    // For each crate that has moved, by where it is now, where it was painted.
    std::map<Cell, Cell> homes;
    State state{map.start()};
    course.stages.emplace_back(state, 0);
    for (const Action action : route) {
        const Move move = transition(map, state, action);
        if (move.events.pushed()) {
            const Cell home = homes.contains(move.target) ? homes.extract(move.target).mapped() : move.target;
            homes[move.crateEnd()] = home;
            note(tileOf(TileKind::Crate).symbol, home);
        }
        if (move.length > 0 && isWorthNaming(map.tileAt(move.met))) {
            note(map.tileAt(move.met).symbol, move.met);
        }
        course.cost += move.cost;
        state = move.after;
        course.stages.emplace_back(state, course.cost);
    }
    return course;
}

/// The first two that the cheaper course does the other way round.
std::vector<Deed> swappedDeeds(const Course& intended, const Course& cheaper)
{
    const auto sharedOf = [](const Course& course, const Course& other) {
        std::vector<Deed> shared = course.deeds;
        std::erase_if(shared, [&](Deed deed) { return !other.does(deed); });
        return shared;
    };
    const std::vector<Deed> meant = sharedOf(intended, cheaper);
    const std::vector<Deed> found = sharedOf(cheaper, intended);
    const auto [first, second] = std::ranges::mismatch(found, meant);
    return first == found.end() ? std::vector<Deed>() : std::vector{*first, *second};
}

void findGreatestSaving(const Course& intended, const Course& cheaper, Shortcut& shortcut)
{
    std::map<State, Cost> meant(intended.stages.begin(), intended.stages.end());
    // The two may win with the board in different states.
    meant[cheaper.stages.back().first] = intended.cost;
    Cell parting = cheaper.stages.front().first.cell;
    Cost lead;
    for (const auto& [state, cost] : cheaper.stages) {
        const auto shared = meant.find(state);
        if (shared == meant.end()) {
            continue;
        }
        if (const Cost saving = shared->second - cost - lead; saving > shortcut.saving) {
            shortcut.parting = parting;
            shortcut.meeting = state.cell;
            shortcut.saving = saving;
        }
        lead = shared->second - cost;
        parting = state.cell;
    }
}

} // namespace

std::optional<SolutionFault> faultOfSolution(const TileMap& map, const Route& route)
{
    using enum SolutionFault::Kind;
    assert(!route.empty());
    SolutionFault fault{.move = {.after = {map.start()}}};
    for (const Action action : route) {
        if (fault.move.ending == Ending::Win) {
            fault.kind = GoesOn;
            return fault;
        }
        ++fault.number;
        fault.move = transition(map, State(fault.move.after), action);
        if (!fault.move.moved() || fault.move.ending == Ending::Loss) {
            fault.kind = fault.move.moved() ? Loses : Refused;
            return fault;
        }
    }
    return fault.move.ending == Ending::Win ? std::nullopt : std::optional(fault);
}

std::optional<Shortcut> shortcutOf(const TileMap& map, const Route& intended, const Route& best)
{
    const Course meant = courseOf(map, intended);
    const Course cheaper = courseOf(map, best);
    if (cheaper.cost >= meant.cost) {
        return std::nullopt;
    }
    Shortcut shortcut{best,        cheaper.cost,
                      meant.cost,  static_cast<int>(intended.size()),
                      meant.deeds, swappedDeeds(meant, cheaper)};
    std::erase_if(shortcut.skipped, [&](Deed deed) { return cheaper.does(deed); });
    findGreatestSaving(meant, cheaper, shortcut);
    return shortcut;
}

} // namespace mazewright

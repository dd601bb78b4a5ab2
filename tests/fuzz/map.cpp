#include "core/analysis/states/state_search.h"
#include "core/files/checked_map.h"
#include "tests/fuzz/support.h"

#include <QLoggingCategory>

#include <cmath>

using namespace mazewright;

namespace {

// A few rows can have millions of states, which take minutes under the sanitizers.
constexpr int MaxStatesOfLevel = 20'000;
constexpr int MaxStatesOfBriefProof = 1'000;
constexpr int MaxCellsOfSearch = 100'000;

/// Causes and repairs search changed copies of a level, so this bounds the states of those too.
double mostStatesOf(const Draft& level)
{
    const std::string rows = level.rowsText();
    const auto count = [&](std::string_view symbols) {
        return std::ranges::count_if(rows, [&](char symbol) { return symbols.find(symbol) != symbols.npos; });
    };
    const auto cells = static_cast<double>(level.extent().cellCount());
    const auto bits = count("%") + (count("!") > 0 ? 1 : 0) + (count("$&") > 0 ? count("O") : 0);
    return static_cast<double>(stateCountOf(level)) * std::pow(cells, count("$&M")) * std::pow(2, bits);
}

void compareWithPlainSearch(const Report& report, int limit)
{
    const std::optional<TileMap>& tiles = report.tiles;
    if (!tiles || tiles->size().cellCount() > MaxCellsOfSearch) {
        return;
    }
    const auto isWin = [&](const StateSearch::Entry& entry) {
        return endingAt(*tiles, entry.state) == Ending::Win;
    };
    const std::optional<bool> wins = unlessTooManyStates(
        [&] { return StateSearch(*tiles, {tiles->start()}, {}, limit).find(isWin).has_value(); });
    require(!wins || *wins == report.isValid(), "a plain search agrees with the verdict");
}

void check(const MapSource& source, const ReadOptions& options)
{
    const ReadResult loaded = source.load(options);
    if (loaded && loaded->draft.isLevel() && mostStatesOf(loaded->draft) > MaxStatesOfLevel) {
        // Only the proof of a board that changes can be given a limit.
        if (loaded->draft.changesBoard()) {
            compareWithPlainSearch(validateBriefly(loaded->draft, MaxStatesOfBriefProof, {}),
                                   2 * MaxStatesOfBriefProof);
        }
        return;
    }
    const CheckedMap map(source, options);
    map.tableRow();
    compareWithPlainSearch(map.report(), MaxStatesOfLevel);
    if (!loaded) {
        for (const Interpretation& reading : loaded.error().readings) {
            require(bool(source.load(options.with(reading))), "no reading leaves a question");
        }
    } else if (map.maze() && map.maze()->isLevel()) {
        const Draft& level = loaded->draft;
        const ReadResult again = readMap(QByteArray::fromStdString(level.toText()));
        // Saving may rename a field that is the user's own, so then only the text stays the same.
        const bool mayRename = std::ranges::any_of(level.header()->fields, &LevelHeader::Field::isUsersOwn);
        require(again && (mayRename ? again->draft.toText() == level.toText() : again->draft == level),
                "a valid level reads back as it was saved");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    [[maybe_unused]] static const bool isQuiet = (QLoggingCategory::setFilterRules("*=false"), true);
    const MapSource source = MapSource::unsaved("fuzzed", QByteArray(data, static_cast<qsizetype>(size)));
    const std::array<ReadOptions, 6> otherWays{
        {{.assigned = {{"-1", symbols::Wall}, {"1", symbols::Floor}, {"", symbols::Start}}},
         {.hasPieces = true},
         {.reading = Reading::Native},
         {.legend = Legend::parse("1 é,")},
         {.wall = 0, .start = Cell{0, 1}, .exit = Cell{2, 2}},
         {.movement = *parseMovement("king, wrap")}}};
    check(source, {});
    check(source, otherWays[size % otherWays.size()]);
    return 0;
}

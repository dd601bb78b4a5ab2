#include "core/analysis/states/state_search.h"
#include "core/files/checked_map.h"

#include <QLoggingCategory>

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    [[maybe_unused]] static const bool isQuiet = (QLoggingCategory::setFilterRules("*=false"), true);
    const MapSource source = MapSource::unsaved("fuzzed", QByteArray(data, static_cast<qsizetype>(size)));
    const std::array<ReadOptions, 6> ways{
        {{},
         {.assigned = {{"-1", symbols::Wall}, {"1", symbols::Floor}, {"", symbols::Start}}},
         {.hasPieces = true},
         {.reading = Reading::Native},
         {.legend = Legend::parse("1 é,")},
         {.wall = 0, .start = Cell{0, 1}, .exit = Cell{2, 2}}}};
    for (const ReadOptions& options : {ways[0], ways[1 + size % 5]}) {
        const CheckedMap map(source, options);
        map.tableRow();
        // No reading may leave a question.
        for (const Interpretation& reading :
             map.loaded() ? std::vector<Interpretation>() : map.loaded().error().readings) {
            if (!source.load(options.with(reading))) {
                std::abort();
            }
        }
        if (const std::optional<TileMap>& tiles = map.report().tiles;
            tiles && tiles->stateCount() < 100'000) {
            const auto isWin = [&](const StateSearch::Entry& entry) {
                return endingAt(*tiles, entry.state) == Ending::Win;
            };
            if (StateSearch(*tiles, {tiles->start()}).find(isWin).has_value() != map.report().isValid()) {
                std::abort();
            }
        }
        // A valid level must read back as it was saved.
        if (map.maze() && map.maze()->isLevel()) {
            const ReadResult again = readMap(QByteArray::fromStdString(map.loaded()->draft.toText()));
            if (!again || again->draft != map.loaded()->draft) {
                std::abort();
            }
        }
    }
    return 0;
}

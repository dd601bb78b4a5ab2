#include "core/analysis/search.h"
#include "core/formats/checked_map.h"

#include <QLoggingCategory>

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    [[maybe_unused]] static const bool isQuiet = (QLoggingCategory::setFilterRules("*=false"), true);
    const MapSource source = MapSource::unsaved("fuzzed", QByteArray(data, static_cast<qsizetype>(size)));
    const std::array<ReadOptions, 4> ways{{{},
                                           {.reading = Reading::Native},
                                           {.legend = Legend::parse("1 é,")},
                                           {.wall = 0, .start = Cell{0, 1}, .exit = Cell{2, 2}}}};
    for (const ReadOptions& options : {ways[0], ways[1 + size % 3]}) {
        const CheckedMap map(source, options);
        map.tableRow();
        if (const Report& report = map.report(); report.verdictOf(Check::Reachable) != Verdict::NotRun) {
            Search reference(report.open, *report.start);
            reference.finish();
            if (reference.reachedCount() != report.reached.count()) {
                std::abort();
            }
        }
    }
    return 0;
}

#include "core/formats/read_map.h"

#include "core/formats/format_table.h"
#include "core/formats/markers.h"

namespace mazewright {

Report LoadedMap::report(const std::stop_token& stop) const
{
    Report result = validate(draft, stop);
    for (const Problem& problem : blocked) {
        const ProblemCode missing =
            problem.code == ProblemCode::BlockedStart ? ProblemCode::NoStart : ProblemCode::NoExit;
        std::ranges::replace_if(
            result.problems, [missing](const Problem& each) { return each.code == missing; }, problem);
    }
    for (Problem& problem : result.problems) {
        problem.isStandIn =
            problem.code == ProblemCode::UnknownSymbol && standIns.find(problem.symbol) != standIns.npos;
    }
    if (cutShort && result.problems.size() < Report::MaxProblems) {
        result.problems.push_back(*cutShort);
    }
    return result;
}

ReadResult readMap(QByteArray bytes, const ReadOptions& options)
{
    if (bytes.size() > MaxFileBytes) {
        return fileTooLarge();
    }
    const Format& format = options.reading == Reading::Detect ? formatOfContent(bytes) : nativeFormat();
    ReadResult map = format.read(std::move(bytes), options);
    if (map) {
        placeGivenMarkers(*map, options);
    }
    return map;
}

} // namespace mazewright

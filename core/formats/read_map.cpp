#include "core/formats/read_map.h"

#include "core/formats/decode.h"
#include "core/formats/image.h"
#include "core/formats/markers.h"
#include "core/formats/text/detect.h"
#include "core/formats/text/native.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

ReadResult readText(QByteArray bytes, const ReadOptions& options)
{
    const auto decoded = decodeText(std::move(bytes));
    if (!decoded) {
        return decoded.error();
    }
    const std::string_view text(decoded->utf8.constData(), decoded->utf8.size());
    ReadResult map =
        options.reading == Reading::Detect ? readDetected(text, options) : readNative(text, options.reading);
    if (!map) {
        return map;
    }
    // In any form but the native one, the places are worked out from views of the text, which therefore has
    // to stay.
    if (!map->mayOverwrite || options.legend) {
        map->placeOf = [kept = decoded->utf8, placeOf = std::move(map->placeOf)](Cell cell) {
            return placeOf(cell);
        };
    }
    if (decoded->wasUtf16) {
        map->notes.prepend(QCoreApplication::translate("ReadMap", "read as UTF-16"));
        map->mayOverwrite = false;
    }
    return map;
}

} // namespace

Report LoadedMap::report(const std::stop_token& stop) const
{
    Report result = validate(draft, stop);
    for (const Problem& problem : blocked) {
        const ProblemCode missing =
            problem.code == ProblemCode::BlockedStart ? ProblemCode::NoStart : ProblemCode::NoExit;
        std::ranges::replace_if(
            result.problems, [missing](const Problem& each) { return each.code == missing; }, problem);
    }
    return result;
}

ReadResult readMap(QByteArray bytes, const ReadOptions& options)
{
    if (bytes.size() > MaxFileBytes) {
        return fileTooLarge();
    }
    ReadResult map = options.reading == Reading::Detect && isImage(bytes)
                         ? readImage(std::move(bytes))
                         : readText(std::move(bytes), options);
    if (map) {
        placeGivenMarkers(*map, options);
    }
    return map;
}

} // namespace mazewright

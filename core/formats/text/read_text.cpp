#include "core/formats/text/read_text.h"

#include "core/base/utf8.h"
#include "core/formats/decode.h"
#include "core/formats/text/detect.h"
#include "core/formats/text/level.h"
#include "core/formats/text/native.h"

namespace mazewright {

namespace {

ReadResult readDecoded(std::string_view text, const ReadOptions& options)
{
    if (isLevelText(text)) {
        return readLevel(text, options.reading);
    }
    if (!options.hasPieces) {
        return options.reading == Reading::Detect ? readDetected(text, options)
                                                  : readNative(text, options.reading);
    }
    ReadResult map = readNative(text, Reading::Native);
    if (map) {
        map->draft = map->draft.asLevel();
        map->mayOverwrite = false;
    }
    return map;
}

} // namespace

ReadResult readText(QByteArray bytes, const ReadOptions& options)
{
    const auto decoded = decodeText(std::move(bytes));
    if (!decoded) {
        return decoded.error();
    }
    const std::string_view text(decoded->utf8.constData(), decoded->utf8.size());
    ReadResult map = readDecoded(text, options);
    if (!map) {
        return map;
    }
    // In any form but the native one, places are worked out from views of the text, so the text must be kept.
    if (!map->mayOverwrite || options.legend) {
        map->placeOf = [kept = decoded->utf8, placeOf = std::move(map->placeOf)](Cell cell) {
            return placeOf(cell);
        };
    }
    if (decoded->wasUtf16) {
        map->notes.prepend(notes::ReadAsUtf16{});
    }
    map->mayOverwrite = map->mayOverwrite && decoded->wasUtf8;
    if (!std::ranges::all_of(map->draft.rows(), &Row::hasOnlyTiles)) {
        std::ranges::copy_if(StandIns, std::back_inserter(map->standIns), [&](Symbol symbol) {
            return text.find(utf8::encode({&symbol, 1})) == text.npos;
        });
    }
    return map;
}

} // namespace mazewright

#include "core/formats/readers.h"

#include "core/formats/decode.h"
#include "core/formats/foreign.h"
#include "core/formats/image.h"
#include "core/formats/npy.h"
#include "core/formats/page_content.h"
#include "core/formats/rooms.h"
#include "core/formats/text/documents.h"
#include "core/formats/text/level.h"
#include "core/formats/text/native.h"
#include "core/formats/text/plain_text.h"
#include "core/formats/text/program.h"
#include "core/formats/text/room_lists.h"
#include "core/formats/tiled/tiled.h"

namespace mazewright {
namespace {

// Each reader says for itself whether it recognises a file, and the first that does has the last word.
constexpr std::array BinaryReaders{readNpy, readMaz, readImage};
constexpr std::array TextReaders{readIfPlainlyNative, readWebPage,     readTmx,      readTmj,
                                 readNotebook,        refuseOtherText, readRoomText, readMovingAi,
                                 readProgram,         readLinesAsGrid};

ReadResult readByContent(std::string_view text, const ReadOptions& options)
{
    for (const auto read : TextReaders) {
        if (Recognised map = read(text, options)) {
            return std::move(*map);
        }
    }
    return refusalOfText(text);
}

ReadResult readDecoded(std::string_view text, const ReadOptions& options)
{
    if (isLevelText(text)) {
        return withAssigned(readLevel(text, options.reading), options.assigned);
    }
    if (options.reading == Reading::Detect) {
        // With pieces, rows that no other format explains as a level are in a level's own symbols.
        ReadResult map = readByContent(text, options);
        const bool isDocument = trimmed(text).starts_with('{') || !xmlRootOf(text).isEmpty();
        if (!options.hasPieces || (map && map->draft.isLevel()) || isDocument) {
            return map;
        }
    }
    ReadResult map = readNative(text, options.reading == Reading::Exact ? Reading::Exact : Reading::Native);
    if (map && options.hasPieces) {
        map->draft = map->draft.asLevel();
        map->mayOverwrite = false;
    }
    return withAssigned(std::move(map), options.assigned);
}

ReadResult readText(const DecodedText& decoded, const ReadOptions& options)
{
    const std::string_view text(decoded.utf8.constData(), decoded.utf8.size());
    ReadResult map = readDecoded(text, options);
    if (!map) {
        ReadError error = map.error();
        if (error.code == ReadError::Code::Unreadable && options.reading == Reading::Detect) {
            error.use = ReadError::Use::Text;
        }
        return error;
    }
    // In any form but the native one, places are worked out from views of the text, so the text must be kept.
    if (map->placeOf && (!map->mayOverwrite || options.legend)) {
        map->placeOf = [kept = decoded.utf8, placeOf = std::move(map->placeOf)](Cell cell) {
            return placeOf(cell);
        };
    }
    if (decoded.wasUtf16) {
        map->notes.prepend(notes::ReadAsUtf16{});
    }
    // In a row, a bad byte is a stray with a message of its own. In a skipped line it needs none.
    if (decoded.firstBadLine && map->draft.isLevel() &&
        map->draft.header()->toText().find("\uFFFD") != std::string::npos) {
        map->notes << notes::ReplacedBadBytes{*decoded.firstBadLine};
    }
    map->mayOverwrite = map->mayOverwrite && decoded.wasUtf8;
    if (!std::ranges::all_of(map->draft.rows(), &Row::hasOnlyTiles)) {
        std::ranges::copy_if(StandIns, std::back_inserter(map->standIns), [&](Symbol symbol) {
            return text.find(utf8::encode({&symbol, 1})) == text.npos;
        });
    }
    return map;
}

} // namespace

ReadResult readAnyFormat(const QByteArray& bytes, const ReadOptions& options)
{
    for (const auto read : BinaryReaders) {
        if (Recognised map = options.reading == Reading::Detect ? read(bytes, options) : std::nullopt) {
            return std::move(*map);
        }
    }
    if (const auto refusal = options.reading == Reading::Exact ? std::nullopt : refusalOfBytes(bytes)) {
        return *refusal;
    }
    const auto decoded = decodeText(bytes);
    return decoded ? readText(*decoded, options) : decoded.error();
}

} // namespace mazewright

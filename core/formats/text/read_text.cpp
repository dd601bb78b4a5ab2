#include "core/formats/text/read_text.h"

#include "core/base/utf8.h"
#include "core/formats/decode.h"
#include "core/formats/foreign.h"
#include "core/formats/text/detect.h"
#include "core/formats/text/level.h"
#include "core/formats/text/native.h"
#include "core/formats/text/notebook.h"
#include "core/formats/text/room_lists.h"
#include "core/formats/tiled/tiled.h"
#include "core/text/words.h"

#include <QJsonDocument>
#include <QJsonParseError>
#include <QRegularExpression>

namespace mazewright {

namespace {

struct TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)
};

QByteArray bytesOf(std::string_view text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text));
}

std::optional<ReadResult> readMarkup(std::string_view text, const ReadOptions& options)
{
    // The name of the outermost element, after any declarations and comments. No parser is asked, as it would
    // expand entities.
    static const QRegularExpression Root(
        R"(^(?:\s++|<\?.*?\?>|<!--.*?-->|<![^>\[]*+[>\[]|\]\s*>)*+<(?:\w+:)?(\w+)[\s>])",
        QRegularExpression::DotMatchesEverythingOption);
    constexpr std::size_t LongestProlog = 16'000;
    const QString root = Root.match(toQString(text.substr(0, LongestProlog))).captured(1);
    if (root == "map" && text.find("tilewidth") != text.npos) {
        return readTmx(text, options);
    }
    return refusalOfMarkup(root, text);
}

/// Plain lists in JSON are left to the reader of literals, which takes a fraction of the memory.
std::optional<ReadResult> readJsonDocument(std::string_view text, const ReadOptions& options)
{
    constexpr std::ptrdiff_t MaxValues = 4'000'000;
    const auto has = [text](std::string_view key) { return text.find(key) != text.npos; };
    if (!has("\"nbformat\"") && !has("\"cell_type\"") && !has("\"tilewidth\"")) {
        return std::nullopt;
    }
    if (std::ranges::count_if(text, [](char byte) { return byte == ',' || byte == '[' || byte == '{'; }) >
        MaxValues) {
        return ReadError{ReadError::Code::TooLarge,
                         TextReader::tr("the JSON has more than the limit of %1 values; in Tiled, save the "
                                        "layers as Base64 with zlib")
                             .arg(Words::number(MaxValues))};
    }
    QJsonParseError error;
    const QJsonObject document = QJsonDocument::fromJson(bytesOf(text), &error).object();
    if (error.error != QJsonParseError::NoError) {
        const FilePlace place =
            Line{text, {}}.from(std::clamp<qsizetype>(error.offset - 1, 0, std::ssize(text))).place;
        return ReadError{.cause = TextReader::tr("the JSON is damaged or cut short on line %1: %2")
                                      .arg(place.line)
                                      .arg(error.errorString()),
                         .place = place};
    }
    if (isNotebook(document)) {
        return readNotebook(document, options);
    }
    if (isTmj(document)) {
        return readTmj(document, options);
    }
    return document["type"] == "tileset" ? refusalOfMarkup("tileset", text) : std::nullopt;
}

/// The families that a text either plainly belongs to or does not.
std::optional<ReadResult> readStructured(std::string_view text, const ReadOptions& options)
{
    if (trimmed(text).starts_with('<')) {
        return readMarkup(text, options);
    }
    if (trimmed(text).starts_with('{')) {
        return readJsonDocument(text, options);
    }
    return options.legend || !options.assigned.empty() ? std::nullopt : readRoomText(text);
}

ReadResult readAsLevel(std::string_view text, const ReadOptions& options)
{
    if (options.reading == Reading::Detect) {
        if (ReadResult map = readDetected(text, options); map && map->draft.isLevel()) {
            return map;
        }
    }
    ReadResult map = readNative(text, Reading::Native);
    if (map) {
        map->draft = map->draft.asLevel();
        map->mayOverwrite = false;
    }
    return withAssigned(std::move(map), options.assigned);
}

ReadResult readDecoded(std::string_view text, const ReadOptions& options)
{
    if (isLevelText(text)) {
        return withAssigned(readLevel(text, options.reading), options.assigned);
    }
    if (options.reading != Reading::Detect) {
        return options.hasPieces ? readAsLevel(text, options) : readNative(text, options.reading);
    }
    std::optional<ReadResult> map = readStructured(text, options);
    if (!map) {
        map = options.hasPieces ? readAsLevel(text, options) : readDetected(text, options);
    }
    if (!*map && map->error().code == ReadError::Code::Unreadable) {
        ReadError error = map->error();
        error.use = ReadError::Use::Text;
        return error;
    }
    return std::move(*map);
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
    if (map->placeOf && (!map->mayOverwrite || options.legend)) {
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

#include "core/formats/foreign.h"

#include "core/formats/text/documents.h"
#include "core/formats/text/fields.h"

#include <QCoreApplication>
#include <QMimeDatabase>

#include <algorithm>
#include <numeric>

namespace mazewright {

namespace {

using namespace std::string_view_literals;

struct Foreign {
    Q_DECLARE_TR_FUNCTIONS(Foreign)

public:
    static ReadError spreadsheet()
    {
        return {.cause = tr("it is a spreadsheet; save the sheet as CSV, or copy its cells and paste them")};
    }
    static ReadError document()
    {
        return {.cause = tr(
                    "it is a word processor's file; save it as plain text, or copy the maze and paste it")};
    }
    static ReadError archive()
    {
        return {.cause = tr("it is an archive; unpack it and open the maze inside")};
    }
};

bool holds(std::string_view bytes, std::string_view part)
{
    return bytes.find(part) != bytes.npos;
}

/// Office files are ZIP archives, whose entries have telling names.
ReadError refusalOfZip(std::string_view bytes)
{
    if (holds(bytes, "xl/workbook") || holds(bytes, "xl/worksheets/") ||
        holds(bytes, "opendocument.spreadsheet")) {
        return Foreign::spreadsheet();
    }
    if (holds(bytes, "word/document") || holds(bytes, "opendocument.text")) {
        return Foreign::document();
    }
    if (holds(bytes.substr(0, 200), ".npy")) {
        return {.cause =
                    Foreign::tr("it is an archive of NumPy arrays; save the maze alone with numpy.save")};
    }
    return Foreign::archive();
}

std::optional<ReadError> refusalOfDocument(std::string_view text)
{
    const QString root = xmlRootOf(text);
    if (root == "svg") {
        return ReadError{.cause = Foreign::tr("it is an SVG drawing; save it as a PNG picture")};
    }
    if (root == "tileset" || jsonWithKey(text, "tilecount")) {
        return ReadError{.cause = Foreign::tr("it is a tile set; open the Tiled map that uses it")};
    }
    if (root == "Workbook" || (root == "document" && holds(text, "opendocument.spreadsheet"))) {
        return Foreign::spreadsheet();
    }
    if (root == "wordDocument" || (root == "document" && holds(text, "opendocument.text"))) {
        return Foreign::document();
    }
    if (holds(text, "\"layerInstances\"") &&
        (jsonWithKey(text, "levels") || jsonWithKey(text, "layerInstances"))) {
        return ReadError{.cause =
                             Foreign::tr("it is an LDtk project, whose layers are not read as a maze; have "
                                         "LDtk export the level as a Tiled map or as CSV")};
    }
    return std::nullopt;
}

/// Other puzzles are drawn with # too, but are not won by reaching an exit.
std::optional<ReadError> refusalOfPuzzle(std::string_view text)
{
    std::array<std::int64_t, 256> counts{};
    for (const Line& line : linesOf(text).value_or(std::vector<Line>())) {
        if (const std::string_view row = trimmed(line.text); row.starts_with('#') && row.ends_with('#')) {
            std::ranges::for_each(row, [&](unsigned char byte) { ++counts[byte]; });
        }
    }
    const auto hasOnly = [&](std::string_view allowed) {
        std::array others = counts;
        std::ranges::for_each(allowed, [&](char byte) { others[byte] = 0; });
        return std::ranges::max(others) == 0;
    };
    // Each crate has a pad, which the player may stand on.
    if (hasOnly("#@+$*. -_") && counts['@'] + counts['+'] > 0 && counts['$'] > 0 &&
        counts['$'] == counts['.'] + counts['+']) {
        return ReadError{
            .cause = Foreign::tr("it is a Sokoban level, which is won by pushing crates and has no exit, "
                                 "so it is no maze")};
    }
    std::string keysAndDoors = "#@. ";
    for (char key = 'a'; key <= 'z'; ++key) {
        if (counts[key] == 1) {
            keysAndDoors += {key, static_cast<char>(key - 'a' + 'A')};
        }
    }
    const auto letters = std::accumulate(counts.begin() + 'A', counts.begin() + 'z' + 1, std::int64_t{0});
    if (hasOnly(keysAndDoors) && counts['@'] > 0 && letters > 1) {
        return ReadError{
            .cause = Foreign::tr("it is a grid of keys and doors, which is won by collecting the keys "
                                 "and has no exit, so it is no maze")};
    }
    return std::nullopt;
}

} // namespace

std::optional<ReadError> refusalOfBytes(const QByteArray& bytes)
{
    static const QStringList Archives{
        "application/gzip", "application/x-xz",   "application/x-7z-compressed", "application/vnd.rar",
        "application/zstd", "application/x-bzip", "application/x-bzip2",         "application/x-tar"};
    const std::string_view all(bytes.constData(), bytes.size());
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    if (type.inherits("application/zip")) {
        return refusalOfZip(all);
    }
    if (type.inherits("application/x-ole-storage")) { // Office before 2007 names its parts in UTF-16
        return holds(all, "W\0o\0r\0d\0D\0o\0c"sv) ? Foreign::document() : Foreign::spreadsheet();
    }
    if (type.inherits("application/rtf")) {
        return Foreign::document();
    }
    if (type.inherits("application/pdf")) {
        return ReadError{.cause = Foreign::tr("it is a PDF; save the maze on its page as a PNG picture")};
    }
    if (Archives.contains(type.name())) {
        return Foreign::archive();
    }
    if (QStringList{"image/webp", "image/tiff", "image/heif", "image/avif"}.contains(type.name())) {
        return ReadError{.cause =
                             Foreign::tr("it is a picture in %1 format, which is not read; save it as PNG")
                                 .arg(type.name().section('/', 1).toUpper())};
    }
    // A pickle has no MIME type. It begins with the version of its protocol, and ends with a full stop.
    if (all.size() > 2 && all[0] == '\x80' && all[1] >= 2 && all[1] <= 5 && all.ends_with('.')) {
        return ReadError{
            .cause = Foreign::tr(
                "it is a Python pickle, which could run code; save the maze as CSV or with numpy.save")};
    }
    return std::nullopt;
}

Recognised refuseOtherText(std::string_view text, const ReadOptions& options)
{
    if (trimmed(text).ends_with(" columns]") && holds(text, " ..")) {
        return ReadError{
            .cause = Foreign::tr(
                "it is a table that pandas shortened as it printed it; save the whole with to_csv")};
    }
    if (const std::optional<ReadError> refusal = refusalOfDocument(text)) {
        return *refusal;
    }
    // Whoever says what the symbols mean wants the grid read as a maze.
    const bool isExplained = options.legend || !options.assigned.empty() || options.exit;
    const std::optional<ReadError> refusal = isExplained ? std::nullopt : refusalOfPuzzle(text);
    return refusal ? Recognised(*refusal) : std::nullopt;
}

ReadError refusalOfText(std::string_view text)
{
    const QByteArray head = QByteArray(text.data(), std::min<qsizetype>(std::ssize(text), 200)).toLower();
    return {.cause =
                head.contains("<html") || head.contains("<!doctype html")
                    ? Foreign::tr("it is a web page with no grid in it; open the map that it was made from")
                    : Foreign::tr("it is text with no grid in it; a map is rows of symbols such as # . S E, "
                                  "or a table or list of 0 and 1")};
}

} // namespace mazewright

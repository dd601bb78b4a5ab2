#include "core/formats/foreign.h"

#include <QCoreApplication>

#include <algorithm>
#include <initializer_list>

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
    static ReadError picture(const QString& kind)
    {
        return {.cause = tr("it is a picture in %1 format, which is not read; save it as PNG").arg(kind)};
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

} // namespace

std::optional<ReadError> refusalOfBytes(const QByteArray& bytes)
{
    const std::string_view all(bytes.constData(), bytes.size());
    const auto hasAt = [&](std::size_t offset, std::initializer_list<std::string_view> signatures) {
        return offset <= all.size() && std::ranges::any_of(signatures, [&](std::string_view signature) {
                   return all.substr(offset).starts_with(signature);
               });
    };
    if (hasAt(0, {"PK\3\4", "PK\5\6"})) {
        return refusalOfZip(all);
    }
    if (hasAt(0, {"\xD0\xCF\x11\xE0"})) { // Office before 2007 names its parts in UTF-16
        return holds(all, "W\0o\0r\0d\0D\0o\0c"sv) ? Foreign::document() : Foreign::spreadsheet();
    }
    if (hasAt(0, {"{\\rtf"})) {
        return Foreign::document();
    }
    if (hasAt(0, {"%PDF-"})) {
        return ReadError{.cause = Foreign::tr("it is a PDF; save the maze on its page as a PNG picture")};
    }
    if (hasAt(0, {"\x1F\x8B", "\3757zXZ", "7z\xBC\xAF", "Rar!\x1A", "\x28\xB5\x2F\xFD"}) ||
        (hasAt(0, {"BZh"}) && hasAt(4, {"1AY&SY"})) || hasAt(257, {"ustar\0"sv, "ustar  \0"sv})) {
        return Foreign::archive();
    }
    if (hasAt(0, {"\x80\2", "\x80\3", "\x80\4", "\x80\5"}) && all.ends_with('.')) {
        return ReadError{
            .cause = Foreign::tr(
                "it is a Python pickle, which could run code; save the maze as CSV or with numpy.save")};
    }
    if (hasAt(0, {"RIFF"}) && hasAt(8, {"WEBP"})) {
        return Foreign::picture("WebP");
    }
    if (hasAt(0, {"II*\0"sv, "MM\0*"sv})) {
        return Foreign::picture("TIFF");
    }
    return hasAt(4, {"ftyphei", "ftypmif1", "ftypavif"}) ? std::optional(Foreign::picture("HEIF"))
                                                         : std::nullopt;
}

std::optional<ReadError> refusalOfMarkup(const QString& root, std::string_view text)
{
    if (root == "svg") {
        return ReadError{.cause = Foreign::tr("it is an SVG drawing; save it as a PNG picture")};
    }
    if (root == "tileset") {
        return ReadError{.cause = Foreign::tr("it is a tile set; open the Tiled map that uses it")};
    }
    if (root == "Workbook" || (root == "document" && holds(text, "opendocument.spreadsheet"))) {
        return Foreign::spreadsheet();
    }
    return root == "wordDocument" || (root == "document" && holds(text, "opendocument.text"))
               ? std::optional(Foreign::document())
               : std::nullopt;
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

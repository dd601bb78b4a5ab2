#include "core/formats/text/native.h"

#include "core/formats/text/fields.h"

namespace mazewright {
namespace {

constexpr std::string_view Blanks = " \t";
constexpr std::string_view BlanksAndLineEnds = " \t\n";

/// The lines from the first that holds text to the last, with the others noted in `map`.
std::string_view withoutBlankLinesAround(std::string_view text, LoadedMap& map, qsizetype& firstLine)
{
    const auto firstText = text.find_first_not_of(BlanksAndLineEnds);
    if (firstText == text.npos) {
        return {};
    }
    const auto begin = text.rfind('\n', firstText) + 1; // npos wraps to the first line
    const auto end = std::min(text.find('\n', text.find_last_not_of(BlanksAndLineEnds)), text.size() - 1) + 1;
    const qsizetype before = lineCountOf(text.substr(0, begin));
    firstLine += before;
    if (const qsizetype skipped = before + lineCountOf(text.substr(end)); skipped > 0) {
        map.notes << notes::SkippedBlankLines{skipped};
    }
    return text.substr(begin, end - begin);
}

} // namespace

ReadResult readNative(std::string_view text, Reading reading, qsizetype firstLine)
{
    LoadedMap map;
    if (reading == Reading::Native) {
        text = withoutBlankLinesAround(text, map, firstLine);
    }

    // The limits are checked on views of the text, before any row takes memory.
    std::vector<std::string_view> lines;
    int trimmedRows = 0;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const auto kept = line.find_last_not_of(Blanks) + 1;
            reading == Reading::Native && kept < line.size()) {
            line = line.substr(0, kept);
            ++trimmedRows;
        }
        const qsizetype lineNumber = firstLine + std::ssize(lines);
        if (lines.size() == MaxSide) {
            return tooManyRows(lineNumber);
        }
        if (line.size() > MaxSide && utf8::length(line) > MaxSide) {
            return tooManyColumns({lineNumber, MaxSide + 1});
        }
        lines.push_back(line);
    }
    if (trimmedRows > 0) {
        map.notes << notes::DroppedTrailingBlanks{trimmedRows};
    }
    map.draft = Draft(std::vector<Row>(lines.begin(), lines.end()));
    map.placeOf = [firstLine](Cell cell) { return FilePlace{firstLine + cell.row, toPosition(cell).col}; };
    map.differsFromText = !map.notes.isEmpty();
    return map;
}

} // namespace mazewright

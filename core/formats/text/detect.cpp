#include "core/formats/text/detect.h"

#include "core/formats/text/candidate.h"
#include "core/formats/text/native.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct Detect {
    Q_DECLARE_TR_FUNCTIONS(Detect)
};

/// Takes off a Moving AI header, if there is one, and gives the height that it states.
std::optional<int> stripMovingAiHeader(std::vector<Line>& lines)
{
    int height = 0;
    constexpr std::array<std::string_view, 4> Keys{"type", "height", "width", "map"};
    const auto isKey = [&](const Line& line) {
        const std::optional<Field> word = Fields(line.text, separators::Blanks).next();
        return word && std::ranges::count(Keys, word->text) > 0;
    };
    auto line = lines.begin();
    std::size_t keys = 0;
    for (; line != lines.end() && keys < Keys.size() && (isKey(*line) || trimmed(line->text).empty());
         ++line) {
        keys += isKey(*line) ? 1 : 0;
        if (Fields words(line->text, separators::Blanks); words.next().value_or(Field()).text == "height") {
            height = words.next().value_or(Field()).integer().value_or(0);
        }
    }
    if (keys == Keys.size()) {
        lines.erase(lines.begin(), line);
    }
    return keys == Keys.size() ? std::optional(height) : std::nullopt;
}

/// The lines of the file that it takes, blank ones between them too. The more, the fewer it skips.
qsizetype spanOf(const Candidate& candidate)
{
    return candidate.grid.rows.back()->place.line - candidate.grid.rows.front()->place.line;
}

bool isPlausible(const Candidate& candidate)
{
    return candidate.grid.coverage.known > candidate.grid.coverage.unknown;
}

/// Whether the candidate explains the file only by skipping most of a map as titles. That would hide a typing
/// mistake in the map.
bool hidesAMap(const Candidate& candidate, const Candidates& all)
{
    const std::int64_t known = candidate.grid.coverage.known;
    return std::ranges::any_of(all, [&](const Candidate& other) {
        const Coverage& coverage = other.grid.coverage;
        return coverage.known > coverage.unknown + coverage.strayBlanks &&
               coverage.known > known + known / 2 && spanOf(other) > spanOf(candidate);
    });
}

const Candidate* choose(const Candidates& candidates)
{
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates) {
        if (candidate.grid.isExplained() && candidate.grid.coverage.known > 0 &&
            (!best || spanOf(candidate) > spanOf(*best)) && !hidesAMap(candidate, candidates)) {
            best = &candidate;
        }
    }
    if (best || candidates.empty()) {
        return best;
    }
    // No reading explains the whole file, so the best one is taken and its strays become problems. On a tie
    // that
    // is the first candidate, which is the native legend or the user's.
    const auto merit = [](const Candidate& candidate) {
        const Coverage& coverage = candidate.grid.coverage;
        return candidate.toleratesStrays && isPlausible(candidate)
                   ? std::pair(coverage.known, -coverage.unknown - coverage.strayBlanks)
                   : std::pair<std::int64_t, std::int64_t>();
    };
    return &*std::ranges::max_element(candidates, {}, merit);
}

/// Notes the lines of `part` that hold text, and returns how many are blank.
qsizetype noteSkipped(const Line& part, Notes& skipped)
{
    constexpr std::size_t MaxQuotedBytes = 200;
    const std::string_view content = trimmed(part.text);
    const qsizetype lines =
        std::ranges::count(part.text, '\n') + (part.text.empty() || part.text.ends_with('\n') ? 0 : 1);
    if (content.empty()) {
        return lines;
    }
    const qsizetype first = part.from(content.data() - part.text.data()).place.line;
    const qsizetype last = first + std::ranges::count(content, '\n');
    skipped << notes::SkippedLines{
        first, last, toQString(content.substr(0, std::min(content.find('\n'), MaxQuotedBytes)))};
    return 0;
}

/// False if no line with text was skipped.
bool noteSkippedLines(std::string_view text, const Candidate& chosen, LoadedMap& map)
{
    const MeasuredLine& last = *chosen.grid.rows.back();
    const std::size_t begin =
        text.substr(0, chosen.grid.rows.front()->text.data() - text.data()).rfind('\n') + 1;
    const std::size_t end =
        std::min(text.find('\n', last.text.data() + last.text.size() - text.data()), text.size() - 1) + 1;
    Notes skipped;
    qsizetype blank = 0;
    for (const Line& part : {Line{text.substr(0, begin), {}}, Line{text, {}}.from(end)}) {
        const bool isListsOwn = chosen.sheet->source == Sheet::Source::Rows &&
                                part.text.find_first_not_of("[]{}(),; \t\n") == text.npos;
        blank += isListsOwn ? 0 : noteSkipped(part, skipped);
    }
    const bool hasSkippedText = !skipped.isEmpty();
    if (blank > 0) {
        skipped << notes::SkippedBlankLines{blank};
    }
    map.notes = skipped + map.notes;
    return hasSkippedText;
}

/// Most files are native, and need none of the counting.
std::optional<LoadedMap> readIfPlainlyNative(std::string_view text)
{
    const std::string_view content = trimmed(text);
    if (content.substr(0, content.find('\n')).find_first_not_of("#.SE") != content.npos) {
        return std::nullopt;
    }
    ReadResult map = readNative(text, Reading::Native);
    const bool isPlain = map && std::ranges::none_of(map->draft.rows(), [](const Row& row) {
                             return !row.isPlain() || row.width() == 0;
                         });
    return isPlain ? std::optional(std::move(*map)) : std::nullopt;
}

Result<Candidates, ReadError> candidatesFor(std::string_view text, const ReadOptions& options)
{
    std::vector<Line> lines = linesOf(text).value_or(std::vector<Line>());
    const std::optional<int> height = stripMovingAiHeader(lines);
    if (const auto rows =
            std::ranges::count_if(lines, [](const Line& line) { return !trimmed(line.text).empty(); });
        rows < height) {
        return ReadError{.cause = Detect::tr("the file is cut short: its header says %1 rows, but it has %2")
                                      .arg(*height)
                                      .arg(rows)};
    }
    const std::optional<Legend> only = height ? options.legend.value_or(movingAiLegend()) : options.legend;
    const std::span<const Legend> legends = only ? std::span(&*only, 1) : knownLegends();
    auto lists = listsIn({text, {}});
    if (!lists) {
        return lists.error();
    }
    Candidates candidates;
    addSymbolGrids(candidates, Sheet(lines, separators::None), legends, options);
    for (Sheet& table : tablesIn(lines)) {
        addSymbolGrids(candidates, std::move(table), legends, options);
    }
    for (Sheet& list : *lists) {
        addSymbolGrids(candidates, std::move(list), legends, options);
    }
    if (!only) {
        addThinWalls(candidates, lines);
    }
    // A text with too many lines is a map only as a list.
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return lines.empty() && !isPlausible(candidate); });
    return candidates;
}

} // namespace

ReadResult readDetected(std::string_view text, const ReadOptions& options)
{
    if (std::optional<LoadedMap> map = options.legend ? std::nullopt : readIfPlainlyNative(text)) {
        return std::move(*map);
    }
    const auto candidates = candidatesFor(text, options);
    if (!candidates) {
        return candidates.error();
    }
    const Candidate* chosen = choose(*candidates);
    if (!chosen) {
        return readNative(text, Reading::Native);
    }
    if (const std::optional<FilePlace> place = chosen->sheet->unclosedBracket) {
        return ReadError{
            .cause =
                Detect::tr("the file is cut short: the bracket on line %1 is never closed").arg(place->line),
            .place = place};
    }
    ReadResult map = chosen->read(*chosen);
    if (!map) {
        return map;
    }
    const bool isOtherForm = !map->notes.isEmpty();
    map->mayOverwrite = !noteSkippedLines(text, *chosen, *map) && !isOtherForm;
    if (const bool wantsLegend = map->wantsLegend; map->mayOverwrite && !options.legend) {
        map = readNative(text, Reading::Native); // the same draft, with its notes on blanks
        map->wantsLegend = wantsLegend;
    }
    map->differsFromText = !map->notes.isEmpty();
    if (map->wantsLegend && !isPlausible(*chosen)) {
        map->notes << notes::NoKnownLegend{};
    }
    return map;
}

} // namespace mazewright

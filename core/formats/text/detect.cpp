#include "core/formats/text/detect.h"

#include "core/formats/foreign.h"
#include "core/formats/markers.h"
#include "core/formats/text/best_literal.h"
#include "core/formats/text/detector.h"
#include "core/formats/text/likeness.h"
#include "core/formats/text/native.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <tuple>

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

ReadResult readCandidate(const Candidate& chosen, const ReadOptions& options)
{
    constexpr std::size_t MaxListedSymbols = 40;
    ReadResult map = chosen.read(chosen);
    if (!map) {
        return map;
    }
    const Grid& grid = chosen.grid;
    map->wantsLegend = !grid.isExplained();
    map->isForeign = chosen.legend.kind != Legend::Kind::Native || options.legend ||
                     (2 * grid.coverage.unknown > grid.coverage.known && !grid.holdsAnyOf(U"#")) ||
                     !chosen.isPlausible() || !chosen.sheet->notes.isEmpty();
    const bool tookALegend = std::ranges::any_of(
        map->notes, [](const Note& note) { return std::holds_alternative<notes::ReadWithLegend>(note); });
    if (map->wantsLegend || tookALegend || !options.assigned.empty()) {
        map->symbols = chosen.symbols(MaxListedSymbols);
        for (FileSymbol& symbol : map->symbols) {
            if (map->wall && (symbol.text == "0" || symbol.text == "1") &&
                !chosen.sheet->assigned.meaningOf(symbol.text.front().unicode())) {
                symbol.meaning = symbol.text.toInt() == map->wall ? symbols::Wall : symbols::Floor;
            }
        }
    }
    return map;
}

/// Adds what goes for every family, once it is known whether the file is a bare native one.
void finish(LoadedMap& map, const Candidate& chosen)
{
    if (!map.mayOverwrite && !map.wantsLegend) {
        markOpenings(map);
    }
    map.differsFromText = !map.notes.isEmpty();
    if (map.wantsLegend && !chosen.isPlausible()) {
        map.notes << notes::NoKnownLegend{};
    }
}

ReadResult readChosen(std::string_view text, const Candidate& chosen, const ReadOptions& options,
                      int literals)
{
    ReadResult map = readCandidate(chosen, options);
    if (!map) {
        return map;
    }
    if (literals > 1) {
        map->notes.prepend(notes::TookLargestList{literals, chosen.grid.rows.front()->place.line});
    }
    const bool isOtherForm = !map->notes.isEmpty();
    map->mayOverwrite = !noteSkippedLines(text, chosen, *map) && !isOtherForm;
    if (map->mayOverwrite && !options.legend) {
        const ReadResult native =
            readNative(text, Reading::Native); // the same draft, with its notes on blanks
        if (!native) {
            return native;
        }
        std::tie(map->draft, map->notes, map->placeOf) =
            std::tie(native->draft, native->notes, native->placeOf);
        map->offersPieces =
            map->wantsLegend && !map->isForeign && std::ranges::all_of(map->draft.rows(), &Row::hasOnlyTiles);
    }
    finish(*map, chosen);
    return map;
}

/// For a text without any candidate: a map with far too many rows, or else a long text.
ReadResult readUnexplained(std::string_view text, const Detector& detector)
{
    constexpr std::size_t SampleBytes = 8000;
    const std::string_view sample = trimmed(text).substr(0, SampleBytes);
    const Candidates candidates = detector.ofLines(*linesOf(sample.substr(0, sample.rfind('\n'))));
    return candidates.empty() || chooseGrid(candidates) ? readNative(text, Reading::Native)
                                                        : refusalOfText(text);
}

bool isShortenedByPandas(std::string_view text)
{
    return trimmed(text).ends_with(" columns]") && text.find(" ..") != text.npos;
}

} // namespace

ReadResult readDetected(std::string_view text, const ReadOptions& options)
{
    if (std::optional<LoadedMap> map =
            options.legend || !options.assigned.empty() ? std::nullopt : readIfPlainlyNative(text)) {
        return std::move(*map);
    }
    if (isShortenedByPandas(text)) {
        return ReadError{
            .cause = Detect::tr(
                "it is a table that pandas shortened as it printed it; save the whole with to_csv")};
    }
    std::vector<Line> lines = linesOf(text).value_or(std::vector<Line>());
    const std::optional<int> height = stripMovingAiHeader(lines);
    if (const auto rows =
            std::ranges::count_if(lines, [](const Line& line) { return !trimmed(line.text).empty(); });
        rows < height) {
        return ReadError{.cause = Detect::tr("the file is cut short: its header says %1 rows, but it has %2")
                                      .arg(*height)
                                      .arg(rows)};
    }
    const Detector detector(options, height ? options.legend.value_or(movingAiLegend()) : options.legend);
    const auto best = bestLiteralIn(text, detector);
    if (!best) {
        return best.error();
    }
    Candidates candidates = detector.ofLines(lines);
    if (best->beats(candidates)) {
        candidates = {best->candidate};
    } else if (best->rank != BestLiteral::Rank::None && (!lines.empty() || best->candidate.isPlausible())) {
        candidates.push_back(best->candidate);
    }
    if (candidates.empty()) {
        return readUnexplained(text, detector);
    }
    const Candidate* chosen = options.legend || height ? chooseByLegend(candidates) : chooseGrid(candidates);
    const bool isLiteral = chosen && chosen->sheet == best->candidate.sheet;
    if (const std::optional<ReadError> damage =
            isLiteral || (!chosen && best->literal.isShortened) ? best->damage() : std::nullopt) {
        return *damage;
    }
    if (!chosen || (!height && isScrapOf(text, *chosen))) {
        return refusalOfText(text);
    }
    return readChosen(text, *chosen, options, isLiteral ? best->maps : 0);
}

ReadResult readRows(const std::vector<std::string>& rows, char separator, const ReadOptions& options)
{
    std::vector<Line> lines;
    for (const std::string& row : rows) {
        lines.push_back({row, {std::ssize(lines) + 1, 1}});
    }
    const Detector detector(options, options.legend);
    const Candidates candidates = detector.ofSheet(Sheet(lines, separator, Sheet::Source::Rows));
    const Candidate* chosen = chooseByLegend(candidates);
    ReadResult map = chosen ? readCandidate(*chosen, options) : LoadedMap();
    if (map) {
        map->placeOf = nullptr;
        map->mayOverwrite = false;
        map->isForeign = true;
        if (chosen) {
            finish(*map, *chosen);
        }
        map->differsFromText = false;
    }
    return map;
}

} // namespace mazewright

#include "core/formats/text/detector.h"

#include "core/formats/text/likeness.h"

namespace mazewright {

namespace {

/// Whether the candidate explains the file only by skipping most of a map as titles. That would hide a typing
/// mistake in the map.
bool hidesAMap(const Candidate& candidate, const Candidates& all)
{
    const std::int64_t known = candidate.grid.coverage.known;
    return std::ranges::any_of(all, [&](const Candidate& other) {
        const Coverage& coverage = other.grid.coverage;
        return coverage.known > coverage.unknown + coverage.strayBlanks &&
               coverage.known > known + known / 2 && other.span() > candidate.span();
    });
}

} // namespace

Detector::Detector(const ReadOptions& options, const std::optional<Legend>& only)
    : m_options(options), m_isOpen(!only)
{
    const AssignedSymbols assigned(options.assigned);
    for (const Legend& legend : only ? std::span(&*only, 1) : knownLegends()) {
        m_legends.push_back(assigned.addedTo(legend));
    }
}

Candidates Detector::ofSheet(Sheet sheet) const
{
    Candidates candidates;
    addSymbolGrids(candidates, std::move(sheet), m_legends, m_options);
    return candidates;
}

Candidates Detector::ofLines(const std::vector<Line>& lines, const Notes& origin) const
{
    Candidates candidates;
    std::vector<Sheet> sheets = tablesIn(lines);
    sheets.emplace(sheets.begin(), lines, separators::None);
    for (Sheet& sheet : sheets) {
        sheet.notes = origin + sheet.notes;
        addSymbolGrids(candidates, std::move(sheet), m_legends, m_options);
    }
    addDrawing(candidates, lines);
    return candidates;
}

Candidates Detector::ofLiteral(const Literal& literal) const
{
    if (literal.kind == Literal::Kind::Lines) {
        return ofLines(literal.rows, {notes::ReadStringOfLines{}});
    }
    const bool hasStrings = literal.kind == Literal::Kind::Strings;
    Sheet sheet(literal.rows, hasStrings ? separators::None : separators::List, Sheet::Source::Rows);
    sheet.notes << (hasStrings ? Note(notes::ReadStrings{}) : Note(notes::ReadLists{}));
    Candidates candidates = ofSheet(std::move(sheet));
    if (hasStrings) {
        addDrawing(candidates, literal.rows);
    }
    return candidates;
}

void Detector::addDrawing(Candidates& candidates, const std::vector<Line>& lines) const
{
    if (m_isOpen) {
        addThinWalls(candidates, lines, m_options);
    }
}

const Candidate* chooseByLegend(const Candidates& candidates)
{
    const Candidate* best = nullptr;
    const auto rank = [](const Candidate& candidate) {
        return std::pair(candidate.span(), !candidate.legend.isGuessed);
    };
    for (const Candidate& candidate : candidates) {
        if (candidate.grid.isExplained() && candidate.grid.coverage.known > 0 &&
            (!best || rank(candidate) > rank(*best)) && !hidesAMap(candidate, candidates)) {
            best = &candidate;
        }
    }
    if (best || candidates.empty()) {
        return best;
    }
    // No reading explains the whole file, so the best one is taken and its strays become problems. On a tie
    // that is the first candidate, which is the native legend or the user's.
    const auto merit = [](const Candidate& candidate) {
        const Coverage& coverage = candidate.grid.coverage;
        return candidate.toleratesStrays && candidate.isPlausible()
                   ? std::pair(coverage.known, -coverage.unknown - coverage.strayBlanks)
                   : std::pair<std::int64_t, std::int64_t>();
    };
    return &*std::ranges::max_element(candidates, {}, merit);
}

const Candidate* chooseGrid(const Candidates& candidates)
{
    const Candidate* chosen = chooseByLegend(candidates);
    return chosen && chosen->isPlausible() ? chosen : likeliestGridAmong(candidates);
}

} // namespace mazewright

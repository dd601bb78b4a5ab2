#include "core/formats/text/best_literal.h"

#include "core/formats/text/likeness.h"

#include <QCoreApplication>

namespace mazewright {

namespace {

struct LiteralDamage {
    Q_DECLARE_TR_FUNCTIONS(LiteralDamage)
};

} // namespace

BestLiteral::Rank BestLiteral::rankOf(const Candidate& candidate)
{
    if (candidate.isPlausible()) {
        return standsOut(candidate) ? Rank::Map : Rank::Plausible;
    }
    return isLargeGridOfSymbols(candidate) ? Rank::LargeGrid : Rank::Grid;
}

void BestLiteral::offer(Literal other, const Detector& detector)
{
    const Candidates candidates = detector.ofLiteral(other);
    const Candidate* chosen = chooseGrid(candidates);
    const Rank otherRank = chosen ? rankOf(*chosen) : Rank::None;
    maps += otherRank == Rank::Map ? 1 : 0;
    if (chosen && (otherRank > rank || (otherRank == rank && chosen->cellCount() > candidate.cellCount()))) {
        *this = {otherRank, std::move(other), *chosen, maps};
    }
}

bool BestLiteral::beats(const Candidates& ofLines) const
{
    return rank >= Rank::LargeGrid && (literal.isEnclosed || candidate.grid.isExplained()) &&
           std::ranges::none_of(ofLines, [this](const Candidate& other) {
               return other.grid.isExplained() && other.cellCount() > candidate.cellCount() &&
                      standsOut(other);
           });
}

std::optional<ReadError> BestLiteral::damage() const
{
    if (const std::optional<FilePlace> place = literal.unclosedBracket) {
        return ReadError{
            .cause = LiteralDamage::tr("the file is cut short: the bracket on line %1 is never closed")
                         .arg(place->line),
            .place = place};
    }
    if (literal.isShortened) {
        return ReadError{.cause =
                             LiteralDamage::tr("it is an array that NumPy shortened with “...” as it printed "
                                               "it; save the whole with numpy.savetxt or numpy.save")};
    }
    return std::nullopt;
}

Result<BestLiteral, ReadError> bestLiteralIn(std::string_view text, const Detector& detector)
{
    auto literals = literalsIn(text);
    if (!literals) {
        return literals.error();
    }
    BestLiteral best;
    for (Literal& literal : *literals) {
        best.offer(std::move(literal), detector);
    }
    return best;
}

} // namespace mazewright

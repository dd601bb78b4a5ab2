#include "core/rules/rulebook.h"

namespace mazewright {
namespace {

constexpr Scoring treasureScoring(Hundredths invalid)
{
    return {.exit = 100,
            .blockedBelowMinimum = -100,
            .invalid = invalid,
            .revisit = -25,
            .move = -4,
            .minimumPerCell = -50,
            .pit = -100};
}

// Treasure Hunt documents -0.75 for walking into a wall. Most copies of its course notebook test "visited"
// first and so give -0.25, which students need in order to match the numbers of their own code.
constexpr std::array Rulebooks{
    Rulebook{"classic", std::nullopt},
    Rulebook{"treasure", treasureScoring(-75)},
    Rulebook{"notebook", treasureScoring(-25)},
};

} // namespace

const Rulebook& classicRules()
{
    return Rulebooks.front();
}

const Rulebook& treasureRules()
{
    return Rulebooks[1];
}

const Rulebook& notebookRules()
{
    return Rulebooks[2];
}

std::span<const Rulebook> rulebooks()
{
    return Rulebooks;
}

std::optional<Rulebook> findRulebook(std::string_view name)
{
    const auto* const found = std::ranges::find(Rulebooks, name, &Rulebook::name);
    return found == Rulebooks.end() ? std::nullopt : std::optional(*found);
}

std::optional<Rulebook> rulebookOf(const LevelHeader* header)
{
    return header ? findRulebook(header->rulesName()) : std::nullopt;
}

} // namespace mazewright

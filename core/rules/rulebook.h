#pragma once

#include "core/map/cell.h"
#include "core/map/level_header.h"

#include <optional>
#include <span>
#include <string_view>

namespace mazewright {

/// Rewards are whole hundredths, so that totals are exact.
using Hundredths = std::int64_t;

/// What a turn earns. The first that applies counts, in the order of these members.
struct Scoring {
    Hundredths exit = 0;

    Hundredths invalid = 0;
    Hundredths revisit = 0;
    Hundredths move = 0;
    /// For falling into a pit or being caught, which comes before all the others.
    Hundredths pit = 0;
    /// The game is lost once the total is below this times the cells of the map. Being blocked then earns
    /// less than that, and so always loses. Without a minimum it earns what any refused move does.
    std::optional<Hundredths> minimumPerCell;

    std::optional<Hundredths> minimum(Size size) const
    {
        return minimumPerCell ? std::optional(*minimumPerCell * size.cellCount()) : std::nullopt;
    }
    /// A learner then gains by pacing to and fro, which a plan cannot know, as it counts a revisit as a move.
    bool favoursRevisits() const { return revisit > move; }

    bool operator==(const Scoring&) const = default;
};

/// The data that `step` reads. Without scoring there are no rewards, and only a pit loses a game.
struct Rulebook {
    /// Of the rulebook that this is, or that was changed into it.
    std::string_view name;
    std::optional<Scoring> scoring;
    /// The chance that an action turns into one of the two at right angles to it.
    double slip = 0;
    /// A fall puts the player back on the start, and the game goes on.
    bool pitSendsBack = false;

    bool hasMinimum() const { return scoring && scoring->minimumPerCell; }
    bool operator==(const Rulebook&) const = default;
};

/// A reward that can be changed, under its key.
struct RewardKey {
    std::string_view name;
    Hundredths Scoring::* member;
};
inline constexpr std::array RewardKeys{RewardKey{"move", &Scoring::move},
                                       RewardKey{"revisit", &Scoring::revisit},
                                       RewardKey{"invalid", &Scoring::invalid},
                                       RewardKey{"exit", &Scoring::exit}, RewardKey{"pit", &Scoring::pit}};
/// The most that a reward may be changed to, in either direction.
constexpr Hundredths MaxReward = 1'000'000;

const Rulebook& classicRules();
const Rulebook& treasureRules();
const Rulebook& notebookRules();
const Rulebook& gridworldRules();
/// Those three of the game, and then those of the textbooks.
std::span<const Rulebook> rulebooks();
std::span<const Rulebook> gameRulebooks();

struct RulebookError {
    enum class Kind { UnknownName, UnknownKey, NoRewards, BadReward, BadSlip };
    Kind kind = Kind::UnknownName;
    /// The name, or the change, as it was written.
    std::string word;
};

/// Reads a name and any changes, such as "gridworld,slip=0.1,move=-0.2", in either case.
Result<Rulebook, RulebookError> parseRulebook(std::string_view text);
/// The same, where the cause does not matter.
std::optional<Rulebook> findRulebook(std::string_view text);
/// The name and no more changes than are needed, as `parseRulebook` reads them.
std::string toText(const Rulebook& rules);
/// As if that change were added to its text, so the rewards that follow `move` go on doing so. The rules must
/// score.
Rulebook withReward(const Rulebook& rules, const RewardKey& key, Hundredths reward);
/// "0.2" or "2/3".
std::string slipText(double slip);
/// The same forms, from 0 to 1.
std::optional<double> parseChance(std::string_view text);
/// The rulebook that a level asks for. Nothing for a plain map, whose header is null.
std::optional<Rulebook> rulebookOf(const LevelHeader* header);

/// The same, unless it has no rewards.
std::optional<Rulebook> scoringRulesOf(const LevelHeader* header);

} // namespace mazewright

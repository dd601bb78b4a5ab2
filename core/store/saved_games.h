#pragma once

#include "core/generate/generator.h"
#include "core/rules/route.h"
#include "core/rules/stars.h"
#include "core/store/shared_json_file.h"

#include <QString>

#include <optional>

namespace mazewright {

/// A game as it was left: where its map comes from, and the turns to play again.
struct SavedGame {
    /// A longer game is kept without its turns, as replaying it would hold up the start.
    static constexpr std::size_t MaxTurns = 100'000;

    /// A path or `builtin:NAME`, or with a recipe the name of its maze.
    QString map;
    std::optional<Recipe> recipe;
    /// The value that was chosen as wall, in a matrix that could be read either way.
    std::optional<int> wall;
    /// The turns are of no use on a map that has changed since.
    QString fingerprint;
    QString rules;
    bool wantsFog = false;
    Route route;
    Help help;
    std::chrono::milliseconds time{};
    std::uint64_t seed = 0;

    bool operator==(const SavedGame&) const = default;
};

/// The file of the games to come back to. It is written often, so it is apart from what the player has
/// earned.
class SavedGames {
public:
    explicit SavedGames(const QString& dataFolder);

    // These read the file afresh: it may change several times within what its date can tell apart.
    std::optional<SavedGame> last() const;
    /// The last on a level of the campaign, which other maps do not displace.
    std::optional<SavedGame> lastOfCampaign() const;
    /// The same for a daily puzzle.
    std::optional<SavedGame> lastDaily() const;

    /// Returns what `SharedJsonFile::change` does.
    [[nodiscard]] QString keep(const SavedGame& game, bool isOfCampaign);

private:
    SharedJsonFile m_file;
};

} // namespace mazewright

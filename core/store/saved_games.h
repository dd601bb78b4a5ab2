#pragma once

#include "core/formats/read_map.h"
#include "core/generate/generator.h"
#include "core/rules/names.h"
#include "core/rules/stars.h"
#include "core/store/shared_json_file.h"

#include <QString>

#include <optional>
#include <vector>

namespace mazewright {

/// A game as it was left: where its map comes from, and the turns to play again.
struct SavedGame {
    /// A longer game is kept up to this turn, as replaying more would hold up the window.
    static constexpr std::size_t MaxTurns = 100'000;

    /// A path or `builtin:NAME`, or with a recipe the name of its maze.
    QString map;
    std::optional<Recipe> recipe;
    /// How the user chose to read the file.
    ReadOptions readOptions;
    /// The turns are of no use on a map that has changed since.
    QString fingerprint;
    QString rules;
    bool wantsFog = false;
    Route route;
    Help help;
    std::chrono::milliseconds time{};
    std::uint64_t seed = 0;
    /// It is not stored, so it is false in a game that was read.
    bool isOver = false;

    bool operator==(const SavedGame&) const = default;
    /// A map keeps one game for each choice of rules and fog.
    bool takesPlaceOf(const SavedGame& other) const
    {
        return fingerprint == other.fingerprint && rules == other.rules && wantsFog == other.wantsFog;
    }
};

/// Removes the game whose place it takes, and puts it first unless it is over or has not begun.
void noteAmong(std::vector<SavedGame>& unfinished, const SavedGame& game);

/// The file of the games to come back to. It is written often, so it is apart from what the player has
/// earned.
class SavedGames {
public:
    /// Where a game is kept, beside being the last.
    struct Place {
        /// The map's name as `nameFor` gives it.
        QString name;
        bool isOfCampaign = false;
    };

    /// One name for all the ways to spell the path of a file.
    static QString nameFor(const QString& map);

    explicit SavedGames(const QString& dataFolder);

    // These read the file afresh: it may change several times within what its date can tell apart.
    std::optional<SavedGame> last() const;
    /// The last on a level of the campaign, which other maps do not displace.
    std::optional<SavedGame> lastOfCampaign() const;
    /// The latest first.
    std::vector<SavedGame> unfinishedOn(const QString& name) const;

    // These return what `SharedJsonFile::change` does.
    [[nodiscard]] QString keep(const SavedGame& game, const Place& place);
    [[nodiscard]] QString forgetUnfinishedOn(const QString& name);

private:
    SharedJsonFile m_file;
};

} // namespace mazewright

#pragma once

#include "core/files/map_set.h"
#include "core/map/level_header.h"
#include "core/store/progress.h"

#include <span>
#include <stop_token>

namespace mazewright {

/// How a player stands with one valid map.
struct Standing {
    MapSource source;
    QString title;
    /// Zero until it is won.
    int stars = 0;
};

using Standings = std::vector<Standing>;

/// A level's title, or else the map's name. The header may be null.
QString titleOf(const MapSource& source, const LevelHeader* header);

/// Those of the set's maps that are valid. Off the GUI thread it needs its own copy of the progress.
Standings standingsOf(const MapSet& maps, const Progress& progress, const std::stop_token& stop = {});
int winsIn(std::span<const Standing> standings);
int starsIn(std::span<const Standing> standings);

/// What is most worth playing after the map with this name, going round: the next that has not been won, or
/// else the next that lacks a star. Nothing if all have three.
std::optional<Standing> nextToPlay(Standings standings, const QString& name);

/// Whether winning this map leads to the campaign's ending. That is so for its last level, and for the first
/// win of the only level that was left.
bool endsCampaign(const MapOrigin& won, bool isFirstWin, const Progress& progress);

} // namespace mazewright

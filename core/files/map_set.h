#pragma once

#include "core/files/map_file.h"

#include <QString>

#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Maps in the order in which they are played.
using MapSet = std::vector<MapSource>;

/// The whole campaign.
MapSet levelSet();

/// Levels that belong together: a world of the campaign, or a folder.
struct TitledSet {
    QString title;
    MapSet levels;
    /// Whether the title is more than the name of a folder.
    bool hasOwnTitle = true;
    /// Why a folder's set file could not be obeyed. The folder's name and the natural order then stand in.
    std::optional<Error> fault = {};
    /// The statement of a programming task, if the set is one.
    QString note = {};

    bool isTask() const { return !note.isEmpty(); }
};

TitledSet wholeCampaign();
std::vector<TitledSet> campaignWorlds();
/// The world of the campaign that has the map, counted from zero.
std::optional<std::size_t> worldOf(const MapOrigin& map);
MapSet referenceSet();
/// The map files in a folder, as its SetFile orders them, and the rest in natural order: 2 before 10. Hidden
/// files and subfolders are left out. `alsoTakes` is as in a FolderScan.
TitledSet folderSet(const QString& folder, const std::function<bool(const MapSource&)>& alsoTakes = {});

/// That set without its levels, which takes no look at the maps.
TitledSet headOfFolderSet(const QString& folder);
QString titleOfFolderSet(const QString& folder);

/// The map's world, or its file's folder. Nothing for any other map.
std::optional<TitledSet> setOf(const MapOrigin& map);

/// The map files in a folder and all the folders under it. Each folder is in the order of its
/// SetFile, and otherwise sorted by name.
struct FolderScan {
    MapSet maps;
    /// The paths of hidden entries, links to folders, and files that do not count as maps.
    QStringList skipped;
    /// Why a set file could not be obeyed.
    std::vector<Error> faults;
    /// If set, the files that it accepts are listed among the maps whatever their extension.
    std::function<bool(const MapSource&)> alsoTakes;

    /// A folder that cannot be read is listed like a map, so that it is reported.
    void add(const QString& folder, const std::stop_token& stop = {});
};

/// The first valid map after this one in its set: its world, or a file's folder. After a reference map comes
/// the campaign's first level.
std::optional<MapSource> nextValidMap(const MapOrigin& current, const std::stop_token& stop = {});

} // namespace mazewright

#include "core/files/map_set.h"

#include "core/analysis/proof/validation.h"
#include "core/base/cancellation.h"
#include "core/files/checked_map.h"
#include "core/files/folder_rule.h"
#include "core/files/set_file.h"
#include "core/map/builtin_maps.h"
#include "core/platform/file_names.h"
#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <QCollator>
#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright {
namespace {

bool isListed(const QString& folder, const QString& name,
              const std::function<bool(const MapSource&)>& alsoTakes)
{
    return countsAsMap(QDir(folder).filePath(name)) ||
           (alsoTakes && !name.startsWith('.') && alsoTakes(MapSource(QDir(folder).filePath(name))));
}

QStringList mapFilesIn(const QString& folder, const std::function<bool(const MapSource&)>& alsoTakes,
                       const QString& alsoListed = {})
{
    QStringList names;
    for (const platform::FolderEntry& entry :
         platform::entriesOf(folder).value_or(std::vector<platform::FolderEntry>())) {
        if (entry.isFile && isListed(folder, entry.name, alsoTakes)) {
            names << entry.name;
        }
    }
    if (!alsoListed.isEmpty() && !names.contains(alsoListed)) {
        names << alsoListed;
    }
    // A language has to be named: under the C locale QCollator does not read numbers.
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::sort(names, [&](const QString& one, const QString& other) {
        const int order = natural.compare(one, other);
        return order != 0 ? order < 0 : one < other;
    });
    return names;
}

MapSet sourcesOf(std::span<const BuiltinMap> maps)
{
    MapSet set;
    for (const BuiltinMap& map : maps) {
        set.push_back(MapSource::builtin(map.name));
    }
    return set;
}

TitledSet setOfFiles(const QString& folder, const QStringList& names)
{
    const Result<SetFile> read = SetFile::read(folder);
    const SetFile file = read ? *read : SetFile();
    const QString folderName = QDir(QDir(folder).absolutePath()).dirName();
    TitledSet set{.title = Words::printable(file.title.isEmpty() ? folderName : file.title),
                  .hasOwnTitle = !file.title.isEmpty(),
                  .fault = read ? std::nullopt : std::optional(read.error()),
                  .note = Words::printable(file.note, u"\n\t")};
    for (const QString& name : file.arranged(names)) {
        set.levels.emplace_back(QDir(folder).absoluteFilePath(name));
    }
    return set;
}

std::optional<MapSource> firstValidAfter(const MapSet& set, const QString& name, const std::stop_token& stop)
{
    const auto current = std::ranges::find(set, name, &MapSource::name);
    const auto next =
        std::find_if(current == set.end() ? current : current + 1, set.end(), [&](const MapSource& source) {
            throwIfCancelled(stop);
            return CheckedMap(source, {}, stop).maze().has_value();
        });
    return next == set.end() ? std::nullopt : std::optional(*next);
}

} // namespace

void FolderScan::add(const QString& folder, const std::stop_token& stop)
{
    const auto entries = platform::entriesOf(folder);
    if (!entries) {
        maps.emplace_back(folder);
        return;
    }
    const Result<SetFile> file = SetFile::read(folder);
    if (!file) {
        faults.push_back(file.error());
    }
    QStringList names;
    QHash<QString, platform::FolderEntry> entryByName;
    for (const platform::FolderEntry& entry : *entries) {
        if (entry.name != SetFile::Name) {
            names << entry.name;
            entryByName[entry.name] = entry;
        }
    }
    for (const QString& name : file ? file->arranged(names) : names) {
        throwIfCancelled(stop);
        const platform::FolderEntry& entry = entryByName[name];
        const QString path = QDir(folder).filePath(entry.name);
        if (entry.isFolder ? entry.isLink || entry.name.startsWith('.')
                           : !isListed(folder, entry.name, alsoTakes)) {
            skipped << path;
        } else if (!entry.isFolder) {
            maps.emplace_back(path);
        } else {
            add(path, stop);
        }
    }
}

MapSet levelSet()
{
    return sourcesOf(builtinLevels());
}

TitledSet wholeCampaign()
{
    return {QCoreApplication::translate("MapSet", "The Mazewright campaign"), levelSet()};
}

std::vector<TitledSet> campaignWorlds()
{
    std::vector<TitledSet> worlds;
    for (const std::span<const BuiltinMap> levels : builtinWorlds()) {
        worlds.push_back({CampaignText::worldTitle(levels.front().world), sourcesOf(levels)});
    }
    return worlds;
}

std::optional<std::size_t> worldOf(const MapOrigin& map)
{
    const std::vector<std::span<const BuiltinMap>> worlds = builtinWorlds();
    const auto found =
        std::ranges::find_if(worlds, [name = map.name.toStdString()](std::span<const BuiltinMap> levels) {
            return std::ranges::count(levels, name, &BuiltinMap::name) > 0;
        });
    return map.path.isEmpty() && found != worlds.end() ? std::optional<std::size_t>(found - worlds.begin())
                                                       : std::nullopt;
}

MapSet referenceSet()
{
    return sourcesOf(referenceMaps());
}

TitledSet folderSet(const QString& folder, const std::function<bool(const MapSource&)>& alsoTakes)
{
    return setOfFiles(folder, mapFilesIn(folder, alsoTakes));
}

TitledSet headOfFolderSet(const QString& folder)
{
    return setOfFiles(folder, {});
}

QString titleOfFolderSet(const QString& folder)
{
    return headOfFolderSet(folder).title;
}

std::optional<TitledSet> setOf(const MapOrigin& map)
{
    if (const std::optional<std::size_t> world = worldOf(map)) {
        return campaignWorlds()[*world];
    }
    return map.path.isEmpty() ? std::nullopt : std::optional(folderSet(QFileInfo(map.path).path()));
}

std::optional<MapSource> nextValidMap(const MapOrigin& current, const std::stop_token& stop)
{
    if (const std::optional<std::size_t> world = worldOf(current)) {
        return firstValidAfter(campaignWorlds()[*world].levels, current.name, stop);
    }
    if (current.path.isEmpty()) {
        return findReferenceMap(current.name.toStdString()) ? std::optional(levelSet().front())
                                                            : std::nullopt;
    }
    const QFileInfo file(current.path);
    return firstValidAfter(setOfFiles(file.path(), mapFilesIn(file.path(), {}, file.fileName())).levels,
                           file.fileName(), stop);
}

} // namespace mazewright

#include "core/store/saved_games.h"

#include "core/store/stored_read_options.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>
#include <optional>

namespace mazewright {

namespace {

constexpr int SavedGamesVersion = 1;

QJsonObject toJson(const Recipe& recipe)
{
    // A seed has more digits than JSON's numbers keep.
    return {
        {"kind", toQString(recipe.kind.name)},  {"rows", recipe.size.rows}, {"cols", recipe.size.cols},
        {"seed", QString::number(recipe.seed)}, {"loops", recipe.loops},    {"min_route", recipe.minRoute},
        {"route_length", recipe.routeLength}};
}

std::optional<Recipe> toRecipe(const QJsonValue& entry)
{
    const std::optional<MazeKind> kind = findMazeKind(entry["kind"].toString().toStdString());
    const Size size{entry["rows"].toInt(), entry["cols"].toInt()};
    if (!kind || !kind->allows(size)) {
        return std::nullopt;
    }
    return Recipe{
        *kind,
        size,
        entry["seed"].toString().toULongLong(),
        kind->takesLoops() ? std::clamp(entry["loops"].toInt(), 0, 100) : 0,
        entry["min_route"].toInt(),
        kind->takesLoops() ? std::clamp(entry["route_length"].toInt(), 0, routeLengthsFor(size).most) : 0};
}

QJsonObject toJson(const SavedGame& game)
{
    QJsonObject entry{{"map", game.map},
                      {"fingerprint", game.fingerprint},
                      {"rules", game.rules},
                      {"seed", QString::number(game.seed)},
                      {"fog", game.wantsFog},
                      {"route", toQString(toLetters(game.route))},
                      {"shown_the_way", game.help.wasShownTheWay},

                      {"milliseconds", qint64{game.time.count()}}};
    if (game.recipe) {
        entry["recipe"] = toJson(*game.recipe);
    }
    addReadOptions(entry, game.readOptions);
    return entry;
}

std::optional<SavedGame> toSavedGame(const QJsonValue& entry)
{
    const std::optional<Route> route = parseAnyRoute(entry["route"].toString().toStdString());
    const std::optional<Recipe> recipe = toRecipe(entry["recipe"]);
    if (entry["map"].toString().isEmpty() || !route || route->size() > SavedGame::MaxTurns ||
        (entry["recipe"].isObject() && !recipe)) {
        return std::nullopt;
    }
    return SavedGame{entry["map"].toString(),
                     recipe,
                     readOptionsIn(entry.toObject()),
                     entry["fingerprint"].toString(),
                     entry["rules"].toString(),
                     entry["fog"].toBool(),
                     *route,
                     {entry["shown_the_way"].toBool()},
                     std::chrono::milliseconds(std::max(entry["milliseconds"].toInt(), 0)),
                     entry["seed"].toString().toULongLong()};
}

/// The unfinished games by their maps. A file of Mazewright 0.1 has no such list, but has up to three games
/// that belong in it.
QJsonObject unfinishedIn(const QJsonObject& file)
{
    if (file.contains("unfinished")) {
        return file["unfinished"].toObject();
    }
    QJsonObject byMap;
    for (const char* key : {"daily", "campaign", "last"}) {
        if (const std::optional<SavedGame> game = toSavedGame(file[key]); game && !game->route.empty()) {
            byMap[SavedGames::nameFor(game->map)] = QJsonArray{file[key]};
        }
    }
    return byMap;
}

std::vector<SavedGame> toSavedGames(const QJsonValue& list)
{
    std::vector<SavedGame> games;
    for (const QJsonValue entry : list.toArray()) {
        if (std::optional<SavedGame> game = toSavedGame(entry)) {
            games.push_back(std::move(*game));
        }
    }
    return games;
}

void setUnfinished(QJsonObject& file, const QString& name, const std::vector<SavedGame>& games)
{
    QJsonArray list;
    for (const SavedGame& game : games) {
        list.append(toJson(game));
    }
    QJsonObject byMap = unfinishedIn(file);
    if (list.isEmpty()) {
        byMap.remove(name);
    } else {
        byMap[name] = list;
    }
    file["unfinished"] = byMap;
    file.remove("daily");
}

} // namespace

void noteAmong(std::vector<SavedGame>& unfinished, const SavedGame& game)
{
    std::erase_if(unfinished, [&](const SavedGame& other) { return game.takesPlaceOf(other); });
    if (!game.isOver && !game.route.empty()) {
        unfinished.insert(unfinished.begin(), game);
    }
}

QString SavedGames::nameFor(const QString& map)
{
    const QFileInfo file(map);
    return file.isAbsolute() && file.exists() ? file.canonicalFilePath() : map;
}

SavedGames::SavedGames(const QString& dataFolder)
    : m_file(dataFolder + "/games.json", SavedGamesVersion,
             [](const QJsonObject& file) { return file["last"].isObject(); })
{
}

std::optional<SavedGame> SavedGames::last() const
{
    return toSavedGame(m_file.freshContent()["last"]);
}

std::optional<SavedGame> SavedGames::lastOfCampaign() const
{
    return toSavedGame(m_file.freshContent()["campaign"]);
}

std::vector<SavedGame> SavedGames::unfinishedOn(const QString& name) const
{
    return toSavedGames(unfinishedIn(m_file.freshContent()).value(name));
}

QString SavedGames::keep(const SavedGame& game, const Place& place)
{
    return m_file.change([&](QJsonObject& file) {
        std::vector<SavedGame> games = toSavedGames(unfinishedIn(file).value(place.name));
        // Games on an earlier version of the map cannot be played on this one.
        std::erase_if(games, [&](const SavedGame& other) { return other.fingerprint != game.fingerprint; });
        // Random mazes have no end, and no way leads back to any but the last.
        if (!game.recipe || dayOf(*game.recipe)) {
            noteAmong(games, game);
        }
        setUnfinished(file, place.name, games);
        file["last"] = toJson(game);
        if (place.isOfCampaign) {
            file["campaign"] = toJson(game);
        }
    });
}

QString SavedGames::forgetUnfinishedOn(const QString& name)
{
    if (unfinishedOn(name).empty()) {
        return {};
    }
    return m_file.change([&](QJsonObject& file) { setUnfinished(file, name, {}); });
}

} // namespace mazewright

#include "core/store/saved_games.h"

#include "core/text/words.h"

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
                      {"stepped_back", game.help.hasSteppedBack},
                      {"milliseconds", qint64{game.time.count()}}};
    if (game.recipe) {
        entry["recipe"] = toJson(*game.recipe);
    }
    if (game.wall) {
        entry["wall"] = *game.wall;
    }
    return entry;
}

std::optional<SavedGame> toSavedGame(const QJsonValue& entry)
{
    const auto route = parseRoute(entry["route"].toString().toStdString());
    const std::optional<Recipe> recipe = toRecipe(entry["recipe"]);
    if (entry["map"].toString().isEmpty() || !route || route->size() > SavedGame::MaxTurns ||
        (entry["recipe"].isObject() && !recipe)) {
        return std::nullopt;
    }
    return SavedGame{entry["map"].toString(),
                     recipe,
                     entry["wall"].isDouble() ? std::optional(std::clamp(entry["wall"].toInt(), 0, 1))
                                              : std::nullopt,
                     entry["fingerprint"].toString(),
                     entry["rules"].toString(),
                     entry["fog"].toBool(),
                     *route,
                     {entry["shown_the_way"].toBool(), entry["stepped_back"].toBool()},
                     std::chrono::milliseconds(std::max(entry["milliseconds"].toInt(), 0)),
                     entry["seed"].toString().toULongLong()};
}

} // namespace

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

std::optional<SavedGame> SavedGames::lastDaily() const
{
    return toSavedGame(m_file.freshContent()["daily"]);
}

QString SavedGames::keep(const SavedGame& game, bool isOfCampaign)
{
    return m_file.change([&](QJsonObject& file) {
        file["last"] = toJson(game);
        if (game.recipe && dayOf(*game.recipe)) {
            file["daily"] = toJson(game);
        }
        if (isOfCampaign) {
            file["campaign"] = toJson(game);
        }
    });
}

} // namespace mazewright

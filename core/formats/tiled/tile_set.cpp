#include "core/formats/tiled/tile_set.h"

#include "core/formats/decode.h"
#include "core/formats/text/documents.h"
#include "core/text/words.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <Qt>

namespace mazewright {

namespace {

constexpr qsizetype LongestLabel = 100;

/// "PlayerSpawn" and "player_spawn" have the same.
QStringList wordsOfLabel(const QString& label)
{
    static const QRegularExpression Gap("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    QStringList words = label.left(LongestLabel).split(Gap, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    words.removeIf([](const QString& word) {
        return word == "is" || word == "player" || word == "point" || word == "tile";
    });
    return words;
}

std::optional<Symbol> meaningOfWord(const QString& word)
{
    static const std::map<QString, Symbol> Meanings{
        {"wall", symbols::Wall},    {"walls", symbols::Wall},  {"floor", symbols::Floor},
        {"ground", symbols::Floor}, {"path", symbols::Floor},  {"empty", symbols::Floor},
        {"start", symbols::Start},  {"spawn", symbols::Start}, {"entrance", symbols::Start},
        {"exit", symbols::Exit},    {"goal", symbols::Exit},   {"finish", symbols::Exit}};
    const auto found = Meanings.find(word);
    return found == Meanings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Symbol> meaningOfName(const QString& name, bool withPieces)
{
    for (const Tile& tile : Tiles) {
        if (withPieces && name == toQString(tile.name)) {
            return tile.symbol;
        }
    }
    // A stone wall is a wall, but an enemy's spawn is no start.
    const QStringList words = wordsOfLabel(name);
    for (const QString& word : words) {
        if (const std::optional<Symbol> meaning = meaningOfWord(word);
            meaning && (words.size() == 1 || !isMarker(*meaning))) {
            return meaning;
        }
    }
    return std::nullopt;
}

/// `wall: true`, `collides: false` or `kind: "wall"`.
std::optional<Symbol> meaningOfProperty(const QString& name, const QString& value)
{
    static const QStringList Blocking{"wall",       "collides", "collide", "collision",
                                      "collidable", "solid",    "blocked"};
    static const QStringList Passable{"walkable", "passable"};
    const QString word = wordsOfLabel(name).join(' ');
    const bool isOn = value.isEmpty() || value == "1" || value.compare("true", Qt::CaseInsensitive) == 0;
    if (!isOn && value != "0" && value.compare("false", Qt::CaseInsensitive) != 0) {
        return meaningOfWord(wordsOfLabel(value).join(' '));
    }
    if (Blocking.contains(word) || Passable.contains(word)) {
        return Blocking.contains(word) == isOn ? symbols::Wall : symbols::Floor;
    }
    return isOn ? meaningOfWord(word) : std::nullopt;
}

} // namespace

TileLabels TileLabels::of(const QJsonObject& object)
{
    TileLabels labels;
    for (const char* key : {"class", "type", "name"}) {
        if (!object[key].toString().isEmpty()) {
            labels.names << object[key].toString();
        }
    }
    // In XML the properties are inside an element of their own, and a value of several lines is text.
    const QJsonValue list =
        object.contains("properties") ? object["properties"] : object["propertyLists"][0]["properties"];
    for (const auto& each : list.toArray()) {
        const QJsonObject property = each.toObject();
        labels.properties.emplace_back(property["name"].toString(),
                                       property["text"].toString(property["value"].toVariant().toString()));
    }
    return labels;
}

std::optional<Symbol> TileLabels::meaning(bool withPieces, std::optional<Symbol> inherited) const
{
    std::optional<Symbol> first;
    const auto take = [&](std::optional<Symbol> meaning) { // a start may be said to be floor too
        first = meaning && (!first || (isMarker(*meaning) && !isMarker(*first))) ? meaning : first;
    };
    for (const QString& name : names) {
        take(meaningOfName(name, withPieces));
    }
    for (const auto& [name, value] : properties) {
        take(meaningOfProperty(name, value));
    }
    return first ? first : inherited;
}

TileSet TileSet::of(const QJsonObject& object)
{
    const QJsonValue offset = object.contains("tileoffset") ? object["tileoffset"] : object["tileoffsets"][0];
    TileSet set{.name = object["name"].toString(),
                .alignment = object["objectalignment"].toString(),
                .offset = {tiledNumber(offset["x"]), tiledNumber(offset["y"])},
                .tileSize = {tiledNumber(object["tilewidth"]), tiledNumber(object["tileheight"])}};
    for (const auto& tile : object["tiles"].toArray()) {
        set.tiles[tile.toObject().value("id").toVariant().toUInt()] = TileLabels::of(tile.toObject());
    }
    // Before Tiled 1.2 the properties were an object of objects.
    const QJsonObject older = object.value("tileproperties").toObject();
    for (auto tile = older.begin(); tile != older.end(); ++tile) {
        for (const auto& [name, value] : tile.value().toObject().toVariantMap().toStdMap()) {
            set.tiles[tile.key().toUInt()].properties.emplace_back(name, value.toString());
        }
    }
    return set;
}

std::optional<Symbol> TileSet::meaningOf(std::uint32_t place, bool withPieces) const
{
    const auto tile = tiles.find(place);
    return tile == tiles.end() ? std::nullopt : tile->second.meaning(withPieces || name == OwnName);
}

double tiledNumber(const QJsonValue& value)
{
    return value.toVariant().toDouble();
}

std::optional<QJsonObject> LinkedFiles::load(const QString& source)
{
    if (const auto known = m_loaded.find(source); known != m_loaded.end()) {
        return known->second;
    }
    std::optional<QJsonObject>& content = m_loaded[source];
    // A map that was copied from another machine may name a path that only that machine has.
    const QString given = QString(source).replace('\\', '/');
    QFileInfo file(QDir(m_folder), given);
    if (QDir::isAbsolutePath(given) || !file.isFile()) {
        file = QFileInfo(QDir(m_folder), QFileInfo(given).fileName());
    }
    if (m_folder.isEmpty() || !file.isFile() || file.size() == 0 || file.size() > m_budget) {
        return content;
    }
    m_budget -= file.size();
    QFile opened(file.absoluteFilePath());
    if (!opened.open(QIODevice::ReadOnly)) {
        return content;
    }
    const auto text = decodeText(opened.read(file.size()));
    if (!text) {
        return content;
    }
    if (const QJsonDocument json = QJsonDocument::fromJson(text->utf8); json.isObject()) {
        content = json.object();
    } else if (const auto xml = xmlAsJson(text->utf8.toStdString())) {
        content = *xml;
    }
    return content;
}

} // namespace mazewright

#include "core/formats/tiled/tile_set.h"

#include "core/formats/decode.h"
#include "core/formats/map_file.h"
#include "core/text/words.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <Qt>

namespace mazewright {

namespace {

constexpr qsizetype LongestLabel = 100;
constexpr std::size_t MaxProperties = 1000;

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

TileLabels TileLabels::of(QXmlStreamReader& xml)
{
    TileLabels labels;
    for (const char* attribute : {"class", "type", "name"}) {
        if (xml.attributes().hasAttribute(attribute)) {
            labels.names << xml.attributes().value(attribute).toString();
        }
    }
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isStartElement() && xml.name() == u"property" && labels.properties.size() < MaxProperties) {
            labels.properties.emplace_back(xml.attributes().value("name").toString(),
                                           xml.attributes().value("value").toString());
        } else if (xml.isCharacters() && !xml.isWhitespace() && !labels.properties.empty()) {
            labels.properties.back().second += xml.text(); // a value of several lines
        }
    }
    return labels;
}

TileLabels TileLabels::of(const QJsonObject& object)
{
    TileLabels labels;
    for (const char* key : {"class", "type", "name"}) {
        if (object.value(key).isString()) {
            labels.names << object.value(key).toString();
        }
    }
    for (const auto& property : object.value("properties").toArray()) {
        labels.properties.emplace_back(property.toObject().value("name").toString(),
                                       property.toObject().value("value").toVariant().toString());
    }
    return labels;
}

std::optional<Symbol> TileLabels::meaning(bool withPieces) const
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
    return first;
}

TileSet TileSet::of(QXmlStreamReader& xml)
{
    TileSet set{xml.attributes().value("firstgid").toUInt(), xml.attributes().value("name").toString(),
                xml.attributes().value("source").toString()};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"tile" && set.tiles.size() <= MaxEntries) {
            const std::uint32_t id = xml.attributes().value("id").toUInt();
            if (TileLabels labels = TileLabels::of(xml);
                !labels.names.isEmpty() || !labels.properties.empty()) {
                set.tiles[id] = std::move(labels);
            }
        } else {
            xml.skipCurrentElement();
        }
    }
    return set;
}

TileSet TileSet::of(const QJsonObject& object)
{
    TileSet set{static_cast<std::uint32_t>(object.value("firstgid").toInt(1)),
                object.value("name").toString(), object.value("source").toString()};
    for (const auto& tile : object.value("tiles").toArray()) {
        set.tiles[tile.toObject().value("id").toInt()] = TileLabels::of(tile.toObject());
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

bool TileSet::load(const QString& folder, qint64& budget)
{
    // A map that was copied from another machine may name a path that only that machine has.
    const QString given = QString(source).replace('\\', '/');
    QFileInfo file(QDir(folder), given);
    if (QDir::isAbsolutePath(given) || !file.isFile()) {
        file = QFileInfo(QDir(folder), QFileInfo(given).fileName());
    }
    if (folder.isEmpty() || !file.isFile() || file.size() == 0 || file.size() > budget) {
        return false;
    }
    budget -= file.size();
    const auto bytes = MapSource(file.absoluteFilePath()).readBytes();
    const auto text = bytes ? decodeText(*bytes) : bytes.error();
    if (!text) {
        return false;
    }
    std::optional<TileSet> inFile;
    if (const QJsonDocument json = QJsonDocument::fromJson(text->utf8); json.isObject()) {
        inFile = of(json.object());
    } else if (QXmlStreamReader xml(QString::fromUtf8(text->utf8).trimmed());
               enterDocument(xml) && xml.name() == u"tileset") {
        inFile = of(xml);
    }
    if (inFile) {
        name = inFile->name;
        tiles = std::move(inFile->tiles);
    }
    return inFile.has_value();
}

bool enterDocument(QXmlStreamReader& xml)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && xml.text().contains(u'[')) {
            xml.raiseError(
                QCoreApplication::translate("TileSet", "It declares entities, which are not followed."));
        }
    }
    return xml.isStartElement();
}

} // namespace mazewright

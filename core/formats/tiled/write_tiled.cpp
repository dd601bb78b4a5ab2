#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tile_set.h"
#include "core/formats/tiled/tiled.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QVariantMap>
#include <QXmlStreamWriter>

namespace mazewright {

namespace {

constexpr int TileCount = static_cast<int>(Tiles.size());

/// A smaller layer is left legible.
bool isCompressed(const Draft& draft)
{
    return draft.extent().cellCount() > 100'000;
}

int numberOfTile(char symbol)
{
    return TileIndices[static_cast<std::size_t>(symbol)] + 1;
}

QString compressedLayerOf(const Draft& draft)
{
    QByteArray bytes(draft.extent().cellCount() * qsizetype{BytesATile}, '\0');
    char* lowest = bytes.data();
    for (const Row& row : draft.rows()) {
        for (const char symbol : row.bytes()) {
            *lowest = static_cast<char>(numberOfTile(symbol));
            lowest += BytesATile;
        }
    }
    return QString::fromLatin1(
        qCompress(bytes, 1).sliced(4).toBase64()); // Qt puts the length before the zlib stream
}

QString csvLayerOf(const Draft& draft)
{
    QStringList lines;
    for (const Row& row : draft.rows()) {
        QStringList numbers;
        for (const char symbol : row.bytes()) {
            numbers << QString::number(numberOfTile(symbol));
        }
        lines << numbers.join(',');
    }
    return '\n' + lines.join(",\n") + '\n';
}

// The two formats have these under the same names.

QVariantMap mapFactsOf(const Draft& draft)
{
    return {{"version", "1.10"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"width", draft.extent().cols},
            {"height", draft.extent().rows},
            {"tilewidth", TileSheetSide},
            {"tileheight", TileSheetSide},
            {"nextlayerid", 2},
            {"nextobjectid", 1}};
}

QVariantMap tileSetFacts()
{
    return {{"firstgid", 1},
            {"name", OwnName},
            {"tilewidth", TileSheetSide},
            {"tileheight", TileSheetSide},
            {"tilecount", TileCount},
            {"columns", TileCount}};
}

QVariantMap layerFactsOf(const Draft& draft)
{
    return {{"id", 1}, {"name", "Maze"}, {"width", draft.extent().cols}, {"height", draft.extent().rows}};
}

QVariantMap encodingFactsOf(const Draft& draft)
{
    return isCompressed(draft) ? QVariantMap{{"encoding", "base64"}, {"compression", "zlib"}}
                               : QVariantMap{{"encoding", "csv"}};
}

QJsonObject jsonOf(QVariantMap facts, const QVariantMap& more)
{
    facts.insert(more);
    return QJsonObject::fromVariantMap(facts);
}

} // namespace

QByteArray toTmx(const Draft& draft)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    const auto start = [&](const char* name, const QVariantMap& facts = {}) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : facts.asKeyValueRange()) {
            xml.writeAttribute(key, value.toString());
        }
    };
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    start("map", mapFactsOf(draft));
    if (draft.isLevel()) {
        start("properties");
        start("property", {{"name", OwnName}});
        xml.writeCharacters(toQString(draft.headerText()));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    start("tileset", tileSetFacts());
    start("image",
          {{"source", TileSheetName}, {"width", TileCount * TileSheetSide}, {"height", TileSheetSide}});
    xml.writeEndElement();
    for (int id = 0; id < TileCount; ++id) {
        start("tile", {{"id", id}, {"type", toQString(Tiles[id].name)}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    start("layer", layerFactsOf(draft));
    start("data", encodingFactsOf(draft));
    xml.writeCharacters(isCompressed(draft) ? compressedLayerOf(draft) : csvLayerOf(draft));
    xml.writeEndDocument();
    return text;
}

QByteArray toTmj(const Draft& draft)
{
    QJsonArray tiles;
    for (int id = 0; id < TileCount; ++id) {
        tiles << QJsonObject{{"id", id}, {"type", toQString(Tiles[id].name)}};
    }
    QJsonObject set = jsonOf(tileSetFacts(), {{"image", TileSheetName},
                                              {"imagewidth", TileCount * TileSheetSide},
                                              {"imageheight", TileSheetSide},
                                              {"margin", 0},
                                              {"spacing", 0}});
    set["tiles"] = tiles;

    QVariantMap facts = layerFactsOf(draft);
    facts.insert(encodingFactsOf(draft));
    QJsonObject layer =
        jsonOf(facts, {{"type", "tilelayer"}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}});
    layer["data"] = isCompressed(draft)
                        ? QJsonValue(compressedLayerOf(draft))
                        : QJsonDocument::fromJson('[' + csvLayerOf(draft).toLatin1() + ']').array();

    QJsonObject map = jsonOf(mapFactsOf(draft), {{"type", "map"}, {"infinite", false}});
    map["tilesets"] = QJsonArray{set};
    map["layers"] = QJsonArray{layer};
    if (draft.isLevel()) {
        map["properties"] = QJsonArray{
            QJsonObject{{"name", OwnName}, {"type", "string"}, {"value", toQString(draft.headerText())}}};
    }
    return QJsonDocument(map).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace mazewright

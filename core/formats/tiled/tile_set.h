#pragma once

#include "core/map/tiles.h"

#include <QJsonObject>
#include <QLatin1StringView>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

class QXmlStreamReader;

namespace mazewright {

/// The name of the tile set that Mazewright writes, and of the map's property that holds a level's fields.
constexpr QLatin1StringView OwnName("Mazewright");

/// What the designer has said of a tile or an object.
struct TileLabels {
    /// Its class, and an object's name.
    QStringList names;
    std::vector<std::pair<QString, QString>> properties;

    /// From the element that the reader is at, to its end.
    static TileLabels of(QXmlStreamReader& xml);
    static TileLabels of(const QJsonObject& object);

    std::optional<Symbol> meaning(bool withPieces) const;
};

struct TileSet {
    /// Of the sets of a map and the labelled tiles in them, together.
    static constexpr std::size_t MaxEntries = 100'000;

    std::uint32_t firstNumber = 1;
    QString name;
    /// The file that has its tiles, if the map does not.
    QString source;
    /// By their place in the set. Only those that have labels.
    std::map<std::uint32_t, TileLabels> tiles;

    static TileSet of(QXmlStreamReader& xml);
    static TileSet of(const QJsonObject& object);

    /// Takes the tiles from its file, which may have up to `budget` bytes, and takes those off. False if that
    /// fails.
    bool load(const QString& folder, qint64& budget);
};

/// Moves to the outermost element. False if there is none, or if entities are declared, which are never
/// followed.
bool enterDocument(QXmlStreamReader& xml);

} // namespace mazewright

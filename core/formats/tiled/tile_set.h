#pragma once

#include "core/formats/read_error.h"

#include <QJsonObject>
#include <QLatin1StringView>
#include <QPointF>
#include <QSizeF>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace mazewright {

/// The name of the tile set that Mazewright writes, and of the map's property that holds a level's fields.
constexpr QLatin1StringView OwnName("Mazewright");

/// What the designer has said of a tile or an object.
struct TileLabels {
    /// Its class, and an object's name.
    QStringList names;
    std::vector<std::pair<QString, QString>> properties;

    static TileLabels of(const QJsonObject& object);

    /// `inherited` is that of an object's tile or template.
    std::optional<Symbol> meaning(bool withPieces, std::optional<Symbol> inherited = {}) const;
};

struct TileSet {
    QString name;
    /// Which point of an object that shows one of its tiles is the object's position, such as "topleft".
    QString alignment;
    /// In pixels. The tiles are drawn this far from their place.
    QPointF offset;
    QSizeF tileSize;
    /// By their place in the set.
    std::map<std::uint32_t, TileLabels> tiles;

    static TileSet of(const QJsonObject& object);

    std::optional<Symbol> meaningOf(std::uint32_t place, bool withPieces) const;
};

/// XML has its numbers as text.
double tiledNumber(const QJsonValue& value);

/// The tile sets and the templates that a map refers to, in XML or JSON. Each is read once.
class LinkedFiles {
public:
    explicit LinkedFiles(QString folder) : m_folder(std::move(folder)) {}

    /// Nothing if it cannot be read, or if the files together are too large.
    std::optional<QJsonObject> load(const QString& source);

private:
    QString m_folder;
    qint64 m_budget = MaxFileBytes / 4;
    std::map<QString, std::optional<QJsonObject>> m_loaded;
};

} // namespace mazewright

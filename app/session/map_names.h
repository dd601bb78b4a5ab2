#pragma once

#include "core/generate/generator.h"
#include "editor/map_document.h"

#include <QObject>
#include <QString>

#include <optional>
#include <utility>

namespace mazewright {

/// What the open map is called, by the player and among the saved games. A generated map has no file, so its
/// recipe is kept here.
class MapNames : public QObject {
    Q_OBJECT

public:
    explicit MapNames(MapDocument& document);

    void openGenerated(const Recipe& recipe, Draft draft);
    /// What the draft was generated from, while it is unchanged.
    std::optional<Recipe> recipe() const;
    /// Of a level of the campaign or a daily puzzle, or else a level's own. Empty if the map has none.
    QString title() const;
    /// What a saved game calls the map, or nothing if it could not be opened again.
    QString savedName() const;
    /// Whether it is Treasure Hunt's own maze, or one generated like it.
    bool isTreasureHunt() const;

private:
    void followReplacement();

    MapDocument& m_document;
    std::optional<std::pair<Recipe, Draft>> m_generated;
};

} // namespace mazewright

#include "app/session/map_names.h"

#include "core/files/map_set.h"
#include "core/map/builtin_maps.h"
#include "core/models/standing.h"
#include "core/text/piece_text.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

namespace mazewright {

MapNames::MapNames(MapDocument& document) : m_document(document)
{
    connect(&document.map(), &MapModel::replaced, this, &MapNames::followReplacement);
}

void MapNames::followReplacement()
{
    if (m_generated && RecipeText::name(m_generated->first) != m_document.origin().name) {
        m_generated.reset();
    }
}

void MapNames::openGenerated(const Recipe& recipe, Draft draft)
{
    m_generated = {recipe, draft};
    m_document.replace(std::move(draft), {RecipeText::name(recipe)});
}

std::optional<Recipe> MapNames::recipe() const
{
    return m_generated && m_generated->second == m_document.draft() ? std::optional(m_generated->first)
                                                                    : std::nullopt;
}

QString MapNames::title() const
{
    const MapOrigin& origin = m_document.origin();
    const LevelHeader* header = m_document.draft().header().get();
    if (worldOf(origin)) {
        return titleOf(MapSource::builtin(origin.name.toStdString()), header);
    }
    const QString own = PieceText::field(header, "title");
    return own.isEmpty() && recipe() ? RecipeText::dailyTitle(*recipe()) : own;
}

QString MapNames::savedName() const
{
    const MapOrigin& origin = m_document.origin();
    if (!origin.path.isEmpty()) {
        return origin.path;
    }
    if (recipe()) {
        return origin.name;
    }
    const std::string name = origin.name.toStdString();
    return findBuiltinMap(name) ? MapSource::builtin(name).text() : QString();
}

bool MapNames::isTreasureHunt() const
{
    const MapOrigin& origin = m_document.origin();
    return recipe() ? recipe()->isTreasureHunt()
                    : origin.path.isEmpty() && origin.name == toQString(TreasureOriginalName);
}

} // namespace mazewright

#include "core/text/recipe_text.h"

#include "core/map/builtin_maps.h"
#include "core/text/words.h"

namespace mazewright {

QString RecipeText::name(const Recipe& recipe)
{
    return QStringLiteral("%1-%2x%3-%4")
        .arg(toQString(recipe.kind.name))
        .arg(recipe.size.rows)
        .arg(recipe.size.cols)
        .arg(recipe.seed);
}

QString RecipeText::shownCommand(const Recipe& recipe)
{
    return toQString(recipe.toCommand()).replace('-', "-\u2060");
}

QString RecipeText::character(const MazeKind& kind)
{
    const std::array characters{tr("no border"), tr("long corridors"), tr("short dead ends"), tr("unbiased")};
    return characters.at(std::ranges::find(mazeKinds(), kind) - mazeKinds().begin());
}

QString RecipeText::failure(const Recipe& recipe, bool hasFallback)
{
    const QString cause = tr("%1 attempts gave no route of at least %2")
                              .arg(GeneratorAttempts)
                              .arg(Words::moves(recipe.minRoute));
    return hasFallback ? tr("%1, so this is %2").arg(cause, toQString(TreasureOriginalName)) : cause;
}

} // namespace mazewright

#include "core/text/recipe_text.h"

#include "core/map/builtin_maps.h"
#include "core/text/words.h"

#include <QDate>
#include <QString>
#include <Qt>

namespace mazewright {

namespace {

QDate dateOf(const Recipe& recipe)
{
    const auto day = dayOf(recipe);
    return day ? QDate(static_cast<int>(day->year()), static_cast<int>(static_cast<unsigned>(day->month())),
                       static_cast<int>(static_cast<unsigned>(day->day())))
               : QDate();
}

} // namespace

QString RecipeText::dailyTitle(const Recipe& recipe)
{
    const QDate date = dateOf(recipe);
    return date.isValid() ? tr("Daily puzzle, %1").arg(date.toString("dddd d MMMM yyyy")) : QString();
}

QString RecipeText::name(const Recipe& recipe)
{
    if (const QDate date = dateOf(recipe); date.isValid()) {
        return "daily-" + date.toString(Qt::ISODate);
    }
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

QString RecipeText::title(const MazeKind& kind)
{
    const std::array titles{tr("Treasure Hunt"), tr("Long corridors"), tr("Short dead ends"),
                            tr("Tangled"),       tr("Keys and doors"), tr("Ice")};
    return titles.at(std::ranges::find(mazeKinds(), kind) - mazeKinds().begin());
}

QString RecipeText::failure(const Recipe& recipe, bool hasFallback)
{
    const QString cause = recipe.routeLength > recipe.minRoute
                              ? tr("%1 attempts gave no route of about %2")
                                    .arg(GeneratorAttempts)
                                    .arg(Words::moves(recipe.routeLength))
                              : tr("%1 attempts gave no route of at least %2")
                                    .arg(GeneratorAttempts)
                                    .arg(Words::moves(recipe.minRoute));
    return hasFallback ? tr("%1, so this is %2").arg(cause, toQString(TreasureOriginalName)) : cause;
}

} // namespace mazewright

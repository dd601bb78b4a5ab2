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
    //: The format of a date, as QDate::toString takes it.
    const QString format = tr("dddd d MMMM yyyy");
    return date.isValid() ? tr("Daily puzzle, %1").arg(date.toString(format)) : QString();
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
    const QString attempts = tr("%n attempt(s)", nullptr, GeneratorAttempts);
    //: %1 is such as "100 attempts".
    const QString cause =
        recipe.routeLength > recipe.minRoute
            ? tr("%1 gave no route of about %n move(s)", nullptr, recipe.routeLength).arg(attempts)
            : tr("%1 gave no route of at least %n move(s)", nullptr, recipe.minRoute).arg(attempts);
    return hasFallback ? cause + "; " + tr("this is %1 instead").arg(toQString(TreasureOriginalName)) : cause;
}

} // namespace mazewright

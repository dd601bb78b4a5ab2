#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/formats/format_table.h"
#include "core/generate/generator.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

#include <QCommandLineOption>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <optional>

namespace mazewright::cli {
namespace {

struct Generate {
    Q_DECLARE_TR_FUNCTIONS(Generate)
};

QString kindNames()
{
    QStringList names;
    for (const MazeKind& kind : mazeKinds()) {
        names << toQString(kind.name);
    }
    return names.join(", ");
}

struct Options {
    QCommandLineOption kind{"kind", Generate::tr("One of %1. The first is the default.").arg(kindNames()),
                            "KIND", toQString(Recipe().kind.name)};
    QCommandLineOption size{
        "size", Generate::tr("By default 8x8 for treasure, 15x19 for keys, 13x15 for ice, and else 21x21."),
        "ROWSxCOLS"};

    QCommandLineOption loops{
        "loops", Generate::tr("Open this share of the dead ends. For backtracker, prim and wilson."),
        "PERCENT", "0"};
    QCommandLineOption minRoute{"min-route", Generate::tr("Try again while the shortest route is shorter."),
                                "MOVES", "0"};
    QCommandLineOption routeLength{"route-length",
                                   Generate::tr("Reshape the maze until its shortest route is about this "
                                                "long. For backtracker, prim and wilson."),
                                   "MOVES"};
    QCommandLineOption count{
        "count", Generate::tr("Write this many maps, from consecutive seeds, into the folder that -o names."),
        "N"};
};

/// The error is a sentence on what is wrong with the options.
Result<Recipe> recipeOf(const CommandLine& line, const Options& options)
{
    const auto kind = findMazeKind(line.value(options.kind).toStdString());
    if (!kind) {
        return Error{ErrorCode::Usage, "--kind",
                     Generate::tr("“%1” is not one of %2.").arg(line.value(options.kind), kindNames())};
    }
    Recipe recipe{*kind};
    if (line.isSet(options.size)) {
        const auto size = mazeSizeOf(line, options.size, *kind);
        if (!size) {
            return size.error();
        }
        recipe.size = *size;
    }
    const auto seed = seedOf(line);
    const auto loops = line.number(options.loops, 0, 100);
    const auto minRoute = line.number(options.minRoute, 0, std::numeric_limits<int>::max());
    for (const auto* number : {&seed, &loops, &minRoute}) {
        if (!*number) {
            return number->error();
        }
    }
    if (*loops > 0 && !kind->takesLoops()) {
        return Error{ErrorCode::Usage, "--loops",
                     Generate::tr("%1 takes none. Choose backtracker, prim or wilson as --kind.")
                         .arg(toQString(kind->name))};
    }
    recipe = {*kind, recipe.size, *seed, static_cast<int>(*loops), static_cast<int>(*minRoute)};
    if (line.isSet(options.routeLength)) {
        if (!kind->takesLoops()) {
            return Error{ErrorCode::Usage, "--route-length",
                         Generate::tr("%1 takes none. Choose backtracker, prim or wilson as --kind.")
                             .arg(toQString(kind->name))};
        }
        const auto moves = routeLengthOf(line, options.routeLength, recipe.size);
        if (!moves) {
            return moves.error();
        }
        recipe.routeLength = *moves;
    }
    return recipe;
}

ExitStatus generateOne(const CommandLine& line, const Recipe& recipe, const QString& path,
                       const Format& format, Paper paper)
{
    const std::optional<Generated> maze = mazewright::generate(recipe);
    if (!maze || maze->isFallback) {
        line.remark(RecipeText::failure(recipe, maze.has_value()));
    }
    const std::optional<Draft> draft =
        maze ? underGivenMovement(line, maze->draft, RecipeText::name(recipe)) : std::nullopt;
    return draft ? writeMadeMap(line, path, format, *draft, paper) : ExitStatus::No;
}

ExitStatus generateMany(const CommandLine& line, Recipe recipe, quint64 count, const QString& folder)
{
    if (!QDir().mkpath(folder)) {
        line.remark(Generate::tr("cannot make the folder %1").arg(folder));
        return ExitStatus::Trouble;
    }
    ExitStatus worst = ExitStatus::Success;
    for (; count > 0 && worst != ExitStatus::Trouble; --count, ++recipe.seed) {
        worst = std::max(worst,
                         generateOne(line, recipe, QDir(folder).filePath(RecipeText::name(recipe) + ".maze"),
                                     nativeFormat(), {}));
    }
    return worst;
}

} // namespace

ExitStatus generate(CommandLine& line)
{
    const Options options;
    if (const auto finished =
            line.parse(CommandLine::Maps::None,
                       {options.kind, options.size, seedOption(), options.loops, options.minRoute,
                        options.routeLength, options.count, mapOutputOption(), paperOption()})) {
        return *finished;
    }
    const auto recipe = recipeOf(line, options);
    const auto paper = paperOf(line);
    if (!recipe || !paper) {
        return line.usageError(recipe ? paper.error() : recipe.error());
    }
    const QString path = line.value(mapOutputOption());
    const bool isSet = line.isSet(options.count);
    const auto count = isSet ? line.number(options.count, 1, MaxMapsInASet) : quint64{1};
    if (!count) {
        return line.usageError(count.error());
    }
    if (isSet && (path == "-" || path.isEmpty())) {
        return line.usageError(Generate::tr("--count needs a folder, such as -o mazes."));
    }
    const auto format = isSet ? &nativeFormat() : formatOrNativeFor(path);
    if (!format) {
        return line.usageError(format.error().within("-o"));
    }
    if (!line.isSet(seedOption())) {
        line.remark(Generate::tr("seed %1").arg(recipe->seed));
    }
    return isSet ? generateMany(line, *recipe, *count, path)
                 : generateOne(line, *recipe, path, **format, *paper);
}

} // namespace mazewright::cli

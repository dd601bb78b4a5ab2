#include "app/cli/commands.h"
#include "app/picture/export.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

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
    QCommandLineOption seed{"seed", Generate::tr("The same seed gives the same maze. Random by default."),
                            "N"};
    QCommandLineOption loops{
        "loops", Generate::tr("Open this share of the dead ends. For backtracker, prim and wilson."),
        "PERCENT", "0"};
    QCommandLineOption minRoute{"min-route", Generate::tr("Try again while the shortest route is shorter."),
                                "MOVES", "0"};
    QCommandLineOption output{
        {"o", "output"}, Generate::tr("Write to this file, in the format of its extension."), "FILE", "-"};
};

/// The error is a sentence on what is wrong with the options.
Result<Recipe, QString> recipeOf(const CommandLine& line, const Options& options)
{
    const auto kind = findMazeKind(line.value(options.kind).toStdString());
    if (!kind) {
        return Generate::tr("--kind: “%1” is not one of %2.").arg(line.value(options.kind), kindNames());
    }
    Recipe recipe{*kind};
    if (line.isSet(options.size)) {
        const auto sides = QRegularExpression("^([0-9]+)[xX×]([0-9]+)$").match(line.value(options.size));
        recipe.size = {sides.captured(1).toInt(), sides.captured(2).toInt()};
        if (!kind->allows(recipe.size)) {
            return Generate::tr("--size: “%1” is not ROWSxCOLS with sides from %2 to %3, as %4 needs.")
                .arg(line.value(options.size), QString::number(kind->smallestSide),
                     QString::number(kind->largestSide), toQString(kind->name));
        }
    }
    const auto seed = line.isSet(options.seed)
                          ? line.number(options.seed, 0, std::numeric_limits<quint64>::max())
                          : quint64{QRandomGenerator::global()->bounded(RandomSeeds)};
    const auto loops = line.number(options.loops, 0, 100);
    const auto minRoute = line.number(options.minRoute, 0, std::numeric_limits<int>::max());
    for (const auto* number : {&seed, &loops, &minRoute}) {
        if (!*number) {
            return number->error();
        }
    }
    if (*loops > 0 && !kind->takesLoops()) {
        return Generate::tr("--loops: %1 takes none. Choose backtracker, prim or wilson as --kind.")
            .arg(toQString(kind->name));
    }
    return Recipe{*kind, recipe.size, *seed, static_cast<int>(*loops), static_cast<int>(*minRoute)};
}

} // namespace

ExitStatus generate(CommandLine& line)
{
    const Options options;
    if (const auto finished =
            line.parse(CommandLine::Maps::None, {options.kind, options.size, options.seed, options.loops,
                                                 options.minRoute, options.output})) {
        return *finished;
    }
    const auto recipe = recipeOf(line, options);
    if (!recipe) {
        return line.usageError(recipe.error());
    }

    const QString path = line.value(options.output);
    const auto format = formatOrNativeFor(path);
    if (!format) {
        return line.usageError("-o: " + format.error() + '.');
    }
    if (!line.isSet(options.seed)) {
        line.remark(Generate::tr("seed %1").arg(recipe->seed));
    }
    const std::optional<Generated> maze = mazewright::generate(*recipe);
    if (!maze || maze->isFallback) {
        line.remark(RecipeText::failure(*recipe, maze.has_value()));
    }
    if (!maze) {
        return ExitStatus::No;
    }
    if (const QString loss = (*format)->whyNotFor(maze->draft); !loss.isEmpty()) {
        line.remark(Generate::tr("cannot write %1: %2").arg(path, loss));
        return ExitStatus::Trouble;
    }
    const QByteArray content = exported(
        **format,
        {maze->draft, (*format)->kind == Format::Kind::Native ? std::nullopt : validate(maze->draft).maze});
    return line.write(path, content) ? ExitStatus::Success : ExitStatus::Trouble;
}

} // namespace mazewright::cli

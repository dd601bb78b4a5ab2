#include "core/generate/grow.h"

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/verdict.h"
#include "core/files/checked_map.h"
#include "core/formats/format_table.h"
#include "core/rules/names.h"
#include "core/text/grow_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QCommandLineOption>
#include <QString>

namespace mazewright::cli {

namespace {

struct GrowCommand {
    Q_DECLARE_TR_FUNCTIONS(GrowCommand)

public:
    QCommandLineOption into{
        "into", tr("Build walls on the floor (the default), or dig false branches into the walls."),
        "floor|walls", "floor"};
    QCommandLineOption route{
        "route", tr("With --into floor, the solution: a winning route that never touches itself."), "ROUTE"};
    QCommandLineOption loops{"loops", tr("Open this share of the dead ends."), "PERCENT", "0"};

    Result<Growth> growthOf(const CommandLine& line) const
    {
        const QString place = line.value(into).toLower();
        if (place != "floor" && place != "walls") {
            return Error{ErrorCode::Usage, "--into", tr("“%1” is not floor or walls.").arg(line.value(into))};
        }
        const auto moves = parseRoute(line.value(route).toStdString());
        if (!moves) {
            return Error{ErrorCode::Usage, "--route", Words::sentence(TurnText::describe(moves.error()))};
        }
        if (line.isSet(route) && moves->empty()) {
            return Error{ErrorCode::Usage, "--route", tr("It has no move.")};
        }
        if (line.isSet(route) && place == "walls") {
            return Error{
                ErrorCode::Usage,
                {},
                tr("--route needs --into floor. With walls, the solution is the one that is drawn.")};
        }
        const auto seed = seedOf(line);
        const auto percent = line.number(loops, 0, 100);
        if (!seed || !percent) {
            return (seed ? percent : seed).error();
        }
        return Growth{place == "floor" ? GrowInto::Floor : GrowInto::Walls, *seed, static_cast<int>(*percent),
                      *moves};
    }
};

} // namespace

ExitStatus grow(CommandLine& line)
{
    const GrowCommand options;
    if (const auto finished =
            line.parse(CommandLine::Maps::One, {options.into, options.route, seedOption(), options.loops,
                                                mapOutputOption(), paperOption()})) {
        return *finished;
    }
    const auto growth = options.growthOf(line);
    const auto paper = paperOf(line);
    if (!growth || !paper) {
        return line.usageError(growth ? paper.error() : growth.error());
    }
    const QString path = line.value(mapOutputOption());
    const auto format = formatOrNativeFor(path);
    if (!format) {
        return line.usageError(format.error().within("-o"));
    }
    const CheckedMap map(line.maps().front(), line.readOptions());
    if (!map.maze()) {
        return printVerdict(line, map);
    }
    remarkOnNotes(line, map);
    if (!line.isSet(seedOption())) {
        line.remark(GrowCommand::tr("seed %1").arg(growth->seed));
    }
    const auto grown = mazewright::grow(map.loaded()->draft, map.report(), *growth);
    if (!grown) {
        line.remark(GrowText::describe(grown.error()));
        return grown.error().kind == GrowError::Kind::OutOfAttempts ? ExitStatus::No : ExitStatus::Trouble;
    }
    if (grown->isCramped) {
        line.remark(GrowText::whyCramped(growth->into));
    }
    return writeMadeMap(line, path, **format, grown->draft, *paper);
}

} // namespace mazewright::cli

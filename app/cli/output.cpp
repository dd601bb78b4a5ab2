#include "app/cli/output.h"

#include "app/cli/verdict.h"
#include "app/picture/export.h"
#include "core/analysis/proof/validation.h"
#include "core/files/checked_map.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/files/page_set.h"
#include "core/formats/format_table.h"
#include "core/generate/generator.h"
#include "core/lessons/lesson.h"
#include "core/map/draft.h"
#include "core/platform/file_names.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QCommandLineOption>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <limits>
#include <vector>

namespace mazewright::cli {

namespace {

struct Output {
    Q_DECLARE_TR_FUNCTIONS(Output)
};

} // namespace

QCommandLineOption paperOption()
{
    return {"paper", Output::tr("The paper of a PDF. The default follows the locale."), "a4|letter"};
}

QCommandLineOption styleOption()
{
    return {"style",
            Output::tr("Draw walls as whole cells (the default), or as the thin lines of a puzzle book."),
            "blocks|lines", "blocks"};
}

QCommandLineOption seedOption()
{
    return {"seed", Output::tr("The same seed gives the same maze. Random by default."), "N"};
}

QCommandLineOption mapOutputOption()
{
    return {{"o", "output"}, Output::tr("Write to this file, in the format of its extension."), "FILE", "-"};
}

QCommandLineOption pdfOutputOption()
{
    return {{"o", "output"}, Output::tr("The PDF to write. Required."), "FILE"};
}

Result<Paper> paperOf(const CommandLine& line)
{
    const QString name = line.value(paperOption()).toLower();
    if (line.isSet(paperOption()) && name != "a4" && name != "letter") {
        return Error{ErrorCode::Usage, "--paper",
                     Output::tr("“%1” is not a4 or letter.").arg(line.value(paperOption()))};
    }
    return name.isEmpty() ? usualPaper() : name == "a4" ? Paper::A4 : Paper::Letter;
}

Result<PrintOptions> printOptionsOf(const CommandLine& line)
{
    const auto paper = paperOf(line);
    const QString style = line.value(styleOption()).toLower();
    if (!paper) {
        return paper.error();
    }
    if (style != "blocks" && style != "lines") {
        return Error{ErrorCode::Usage, "--style",
                     Output::tr("“%1” is not blocks or lines.").arg(line.value(styleOption()))};
    }
    return PrintOptions{style == "lines" ? WallStyle::Lines : WallStyle::Blocks, *paper};
}

Result<Size> mazeSizeOf(const CommandLine& line, const QCommandLineOption& option, const MazeKind& kind,
                        int largestSide)
{
    const auto sides = QRegularExpression("^([0-9]+)[xX×]([0-9]+)$").match(line.value(option));
    const Size size{sides.captured(1).toInt(), sides.captured(2).toInt()};
    if (!kind.allows(size) || std::max(size.rows, size.cols) > largestSide) {
        return Error{ErrorCode::Usage, "--size",
                     Output::tr("“%1” is not ROWSxCOLS with sides from %2 to %3, as %4 needs.")
                         .arg(line.value(option), QString::number(kind.smallestSide),
                              QString::number(std::min(kind.largestSide, largestSide)),
                              toQString(kind.name))};
    }
    return size;
}

Result<int> routeLengthOf(const CommandLine& line, const QCommandLineOption& option, Size size)
{
    const auto [least, most] = routeLengthsFor(size);
    const auto moves = line.number(option, least, most);
    if (!moves) {
        Error error = moves.error();
        error.sentence += ' ' + Output::tr("That is the range at %1.").arg(Words::size(size));
        return error;
    }
    return static_cast<int>(*moves);
}

Result<quint64> seedOf(const CommandLine& line)
{
    return line.isSet(seedOption()) ? line.number(seedOption(), 0, std::numeric_limits<quint64>::max())
                                    : quint64{QRandomGenerator::global()->bounded(RandomSeeds)};
}

ExitStatus writeMap(const CommandLine& line, const QString& path, const Format& format,
                    const WriteRequest& request)
{
    if (const QString loss = format.whyNotFor(request); !loss.isEmpty()) {
        line.remark(Output::tr("cannot write %1: %2").arg(path, loss));
        return ExitStatus::Trouble;
    }
    if (const QString leftOut = format.whatIsLeftOutOf(request.draft); !leftOut.isEmpty()) {
        line.remark(path + ": " + leftOut);
    }
    if (const std::optional<Error> error = writeCompanionOf(format, path)) {
        line.remark(Output::tr("cannot write %1: %2").arg(path, error->text()));
        return ExitStatus::Trouble;
    }
    return line.write(path, exported(format, request)) ? ExitStatus::Success : ExitStatus::Trouble;
}

ExitStatus writeMadeMap(const CommandLine& line, const QString& path, const Format& format,
                        const Draft& draft, Paper paper)
{
    return writeMap(line, path, format,
                    {.draft = draft,
                     .maze = format.kind == Format::Kind::Native ? std::nullopt : validate(draft).maze,
                     .paper = paper,
                     .name = QFileInfo(path).completeBaseName()});
}

std::optional<Draft> underGivenMovement(const CommandLine& line, const Draft& made, const QString& name)
{
    if (!line.readOptions().movement) {
        return made;
    }
    const Draft level = made.asLevel().withMovement(*line.readOptions().movement);
    if (const Report report = validate(level); !report.isValid()) {
        line.remark(
            Output::tr(
                "%1 is made for a walker, and is not valid under that movement: %2; try another --seed")
                .arg(name, ProblemText::describe(report.problems.front())));
        return std::nullopt;
    }
    return level;
}

std::optional<TitledSet> setNamedBy(const MapSource& argument)
{
    if (platform::isFolder(argument.path())) {
        return folderSet(argument.path(), isLesson);
    }
    if (argument.text() == "builtin:campaign") {
        return wholeCampaign();
    }
    if (argument.text() == "builtin:lessons") {
        return allBuiltInLessons();
    }
    return setOfPage(argument);
}

Result<std::vector<Puzzle>, ExitStatus> puzzlesOf(const CommandLine& line,
                                                  const std::vector<MapSource>& sources)
{
    std::vector<Puzzle> puzzles;
    ExitStatus worst = ExitStatus::Success;
    for (const MapSource& given : sources) {
        const std::optional<TitledSet> named = setNamedBy(given);
        TitledSet set = named.value_or(TitledSet{.levels = {given}});
        if (named) {
            std::erase_if(set.levels, isLesson);
        }
        if (set.fault) {
            line.remark(set.fault->text());
            return ExitStatus::Trouble;
        }
        const MapSet& maps = set.levels;
        if (maps.empty()) {
            line.remark(Output::tr("there are no map files in %1").arg(given.text()));
            worst = ExitStatus::Trouble;
        }
        for (const MapSource& source : maps) {
            const CheckedMap map(source, line.readOptions());
            if (!map.maze() || line.wantsJson()) {
                worst = std::max(worst, printVerdict(line, map));
            } else {
                remarkOnNotes(line, map);
            }
            if (map.maze()) {
                puzzles.push_back({source.name(), map.loaded()->draft, *map.maze()});
            }
        }
    }
    if (worst != ExitStatus::Success) {
        line.remark(Output::tr("nothing was written, as this needs valid maps"));
        return worst;
    }
    return puzzles;
}

} // namespace mazewright::cli

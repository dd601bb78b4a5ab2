#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/picture/class_sheets.h"
#include "app/picture/paper.h"
#include "core/analysis/proof/validation.h"
#include "core/formats/decode.h"
#include "core/text/words.h"

#include <QPagedPaintDevice>

namespace mazewright::cli {

namespace {

struct ClassSetCommand {
    Q_DECLARE_TR_FUNCTIONS(ClassSetCommand)
};

struct ClassOptions {
    QCommandLineOption count{"count", ClassSetCommand::tr("How many students there are."), "N"};
    QCommandLineOption names{"names", ClassSetCommand::tr("Or their names, one on each line of a file."),
                             "FILE"};
    QCommandLineOption size{"size", ClassSetCommand::tr("By default 11x15."), "ROWSxCOLS"};
    QCommandLineOption routeLength{
        "route-length",
        ClassSetCommand::tr(
            "The length of every maze's shortest route. By default 1.5 times the direct way."),
        "MOVES"};
    QCommandLineOption title{
        "title", ClassSetCommand::tr("The heading of each page, whose foot has the name."), "TEXT"};
};

// The error of each is a sentence on what is wrong with the options.
Result<QStringList> sheetNamesOf(const CommandLine& line, const ClassOptions& options)
{
    if (line.isSet(options.count) == line.isSet(options.names)) {
        return Error{ErrorCode::Usage,
                     {},
                     ClassSetCommand::tr("Give either --count, such as --count 28, or a file of --names.")};
    }
    if (line.isSet(options.count)) {
        const auto count = line.number(options.count, 1, MaxStudents);
        return count ? Result<QStringList>(numberedSheets(static_cast<int>(*count))) : count.error();
    }
    const auto bytes = MapSource(line.value(options.names)).readBytes();
    const auto text = bytes ? decodeValidText(*bytes) : bytes.error();
    if (!text) {
        return text.error().toError().within("--names");
    }
    const QStringList names = studentsIn(QString::fromUtf8(text->utf8));
    if (names.isEmpty() || names.size() > MaxStudents) {
        return Error{
            ErrorCode::Usage, "--names",
            ClassSetCommand::tr("The file has %n name(s), but needs from 1 to %1.", nullptr, names.size())
                .arg(MaxStudents)};
    }
    return names;
}

Result<Recipe> classRecipeOf(const CommandLine& line, const ClassOptions& options)
{
    Recipe recipe = usualClassRecipe();
    const auto size =
        line.isSet(options.size) ? mazeSizeOf(line, options.size, recipe.kind, MaxClassSide) : recipe.size;
    const auto seed = seedOf(line);
    if (!size || !seed) {
        return size ? seed.error() : size.error();
    }
    const auto moves = line.isSet(options.routeLength) ? routeLengthOf(line, options.routeLength, *size)
                                                       : usualClassRoute(*size);
    if (!moves) {
        return moves.error();
    }
    return Recipe{.kind = recipe.kind, .size = *size, .seed = *seed, .routeLength = *moves};
}

} // namespace

ExitStatus classSet(CommandLine& line)
{
    const ClassOptions options;
    if (const auto finished =
            line.parse(CommandLine::Maps::None,
                       {options.count, options.names, pdfOutputOption(), options.size, options.routeLength,
                        seedOption(), options.title, styleOption(), paperOption()})) {
        return *finished;
    }
    const QString path = line.value(pdfOutputOption());
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        return line.usageError(ClassSetCommand::tr("Name a PDF file with -o, such as -o class.pdf."));
    }
    const auto names = sheetNamesOf(line, options);
    const auto recipe = classRecipeOf(line, options);
    const auto print = printOptionsOf(line);
    if (!names || !recipe || !print) {
        return line.usageError(!names ? names.error() : recipe ? print.error() : recipe.error());
    }
    if (!line.isSet(seedOption())) {
        line.remark(ClassSetCommand::tr("seed %1").arg(recipe->seed));
    }
    Worksheet sheets = classSheets(line.value(options.title), *names, *recipe);
    sheets.style = print->style;
    if (std::ssize(sheets.tasks) < names->size()) {
        line.remark(ClassSetCommand::tr("only %n different maze(s) were found at %1; choose a larger --size",
                                        nullptr, sheets.tasks.size())
                        .arg(Words::size(recipe->size)));
        return ExitStatus::No;
    }
    for (Puzzle& task : sheets.tasks) {
        const std::optional<Draft> draft = underGivenMovement(line, task.draft, task.name);
        if (!draft) {
            return ExitStatus::No;
        }
        task = {task.name, *draft, *validate(*draft).maze};
    }
    const QByteArray pdf =
        pdfOf(sheets.title, print->paper, [&](QPagedPaintDevice& paper) { sheets.print(paper); });
    return line.write(path, pdf) ? ExitStatus::Success : ExitStatus::Trouble;
}

} // namespace mazewright::cli

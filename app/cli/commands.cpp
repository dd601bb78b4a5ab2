#include "app/cli/commands.h"

#include "core/files/map_set.h"
#include "core/formats/format_table.h"
#include "core/text/words.h"

namespace mazewright::cli {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

/// What a command may write, beside its standard output.
enum class Product { Nothing, Data, Pictures };

struct Command {
    QString name;
    QString summary;
    ExitStatus (*run)(CommandLine&);
    Product product = Product::Nothing;
};

std::vector<Command> commands()
{
    return {{"check", Commands::tr("Validate maps and lessons, and mark them against conditions."), check},
            {"solve", Commands::tr("Find a shortest route, or see what a textbook's search finds."), solve},
            {"stats", Commands::tr("Count the routes, dead ends, junctions and loops of maps."), stats},
            {"play", Commands::tr("Play a route and show each turn."), play},
            {"generate", Commands::tr("Make a random maze."), generate, Product::Pictures},
            {"grow", Commands::tr("Make a maze from a shape, or around a route that you give."), grow,
             Product::Pictures},
            {"convert",
             Commands::tr(
                 "Write a map as native text, a matrix, a Tiled map, a picture or a web page.\n"
                 "The extension of OUT chooses the format, and - prints native text.\n"
                 "A web page can also be made from a folder, a lesson, builtin:campaign or builtin:lessons."),
             convert, Product::Pictures},
            {"book", Commands::tr("Make a puzzle book, with its solutions."), book, Product::Pictures},
            {"worksheet", Commands::tr("Make printable pages for a class."), worksheet, Product::Pictures},
            {"class-set", Commands::tr("Print a different maze for each student, and the answers."), classSet,
             Product::Pictures},
            {"plan", Commands::tr("Work out what each cell is worth, by value iteration."), plan},
            {"train", Commands::tr("Let an agent learn a map."), train, Product::Data},
            {"run",
             Commands::tr(
                 "Let a program, or a whole class's programs, play maps.\n"
                 "Without --each the program runs with your rights: this is no sandbox.\n"
                 "A Python program may begin “from fox import *”, and then call move(), turn_left(),\n"
                 "wall_ahead() and the like. Any other program reads a line of JSON and prints an action."),
             runProgram}};
}

std::optional<Command> findCommand(const QString& name)
{
    const std::vector<Command> all = commands();
    const auto found = std::ranges::find(all, name, &Command::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void printBuiltinNames(QTextStream& out)
{
    constexpr std::size_t Columns = 3;
    constexpr int ColumnWidth = 32;
    for (const MapSet& set : {referenceSet(), levelSet()}) {
        for (std::size_t index = 0; index < set.size(); ++index) {
            const bool endsLine = index % Columns == Columns - 1 || index + 1 == set.size();
            out << "  "
                << (endsLine ? set[index].text() + '\n' : set[index].text().leftJustified(ColumnWidth));
        }
    }
}

void printHelp(QTextStream& out)
{
    out << Commands::tr("Mazewright: play mazes, and design them with live validation.\n\n"
                        "Usage: mazewright [MAP|LESSON|FOLDER]    open the window\n"
                        "       mazewright -session ID            the same, as a desktop restarts it\n"
                        "       mazewright COMMAND [options] MAP  work without a display\n"
                        "       mazewright --help | --version\n\n"
                        "Commands, each with its own --help:\n");
    for (const Command& command : commands()) {
        out << "  " << command.name.leftJustified(11) << command.summary.section('\n', 0, 0) << '\n';
    }
    out << Commands::tr("\nA MAP is a path, - for standard input, or one of:\n");
    printBuiltinNames(out);
    out << Commands::tr("\nFormats:\n");
    for (const Format& format : formats()) {
        const QString use = !format.write   ? Commands::tr("read")
                            : format.isRead ? Commands::tr("read and written")
                                            : Commands::tr("written");
        out << "  " << (format.filter() + ' ').leftJustified(26) << use << '\n';
    }
    out << Commands::tr(
        "\nExit status: 0 for success, and 1 if the answer is no. 2 for wrong usage, or for a file that is\n"
        "unreadable, ambiguous or cannot be written.\n");
}

bool isOption(const QString& argument)
{
    return argument.startsWith('-') && argument != "-";
}

} // namespace

QStringList withoutSessionOptions(QStringList arguments)
{
    if (arguments.size() >= 2 && (arguments[0] == "-session" || arguments[0] == "--session")) {
        arguments.remove(0, 2);
        // Qt adds this to the restart command if the program's file has another name.
        if (arguments.size() >= 2 && arguments[0] == "-name") {
            arguments.remove(0, 2);
        }
    }
    return arguments;
}

bool wantsWindow(const QStringList& arguments)
{
    return arguments.isEmpty() ||
           (arguments.size() == 1 && !isOption(arguments[0]) && !findCommand(arguments[0]));
}

bool mayDraw(const QStringList& arguments)
{
    const std::optional<Command> command = findCommand(arguments.value(0));
    return command && command->product == Product::Pictures &&
           std::ranges::any_of(arguments, [](const QString& argument) {
               const Format* format = writtenFormatOf(argument);
               return format &&
                      (format->kind == Format::Kind::Picture || format->kind == Format::Kind::WebPage ||
                       format->kind == Format::Kind::Tiled);
           });
}

ExitStatus run(const QStringList& arguments, const Console& console)
{
    const QString first = arguments.value(0);
    if (const auto command = findCommand(first)) {
        const auto writes =
            command->product == Product::Nothing ? CommandLine::Writes::Nothing : CommandLine::Writes::Files;
        CommandLine line(command->name, command->summary, writes, arguments.sliced(1), console);
        return command->run(line);
    }
    if (arguments.contains("--help") || arguments.contains("-h")) {
        printHelp(console.out);
        return ExitStatus::Success;
    }
    if (arguments.contains("--version")) {
        console.out << "mazewright " << QCoreApplication::applicationVersion() << '\n';
        return ExitStatus::Success;
    }
    const QString message =
        isOption(first) ? Commands::tr("mazewright: “%1” is not an option without a command.")
                        : Commands::tr("mazewright: “%1” is not a command, and the window opens one map.");
    console.err << message.arg(Words::printable(first)) << '\n'
                << Commands::tr("Try “mazewright --help”.") << '\n';
    return ExitStatus::Trouble;
}

} // namespace mazewright::cli

#pragma once

#include "app/cli/command_line.h"

namespace mazewright::cli {

// The arguments of these leave out the name of the program.

/// Leaves out `-session ID`, with which a desktop starts the window again after a login. Qt reads that
/// itself.
QStringList withoutSessionOptions(QStringList arguments);
/// True for no arguments or one map.
bool wantsWindow(const QStringList& arguments);
/// True for a command that may draw text, and so needs a QGuiApplication, though no display.
bool mayDraw(const QStringList& arguments);
ExitStatus run(const QStringList& arguments, const Console& console);

// One file each.
ExitStatus book(CommandLine& line);
ExitStatus check(CommandLine& line);
ExitStatus classSet(CommandLine& line);
ExitStatus convert(CommandLine& line);
ExitStatus generate(CommandLine& line);
ExitStatus grow(CommandLine& line);
ExitStatus plan(CommandLine& line);
ExitStatus play(CommandLine& line);
ExitStatus runProgram(CommandLine& line);
ExitStatus solve(CommandLine& line);
ExitStatus stats(CommandLine& line);
ExitStatus train(CommandLine& line);
ExitStatus worksheet(CommandLine& line);

} // namespace mazewright::cli

"""Prepares each Python process of `mazewright run`. Python imports a module of this name as it starts.

Three things cannot wait for the program's own `from fox import *`. What it prints above that line must not be taken for
a move, a syntax error must be reported, and with `--episodes` it must be started from a loop. Doing them here works
however Python was started: by name, by a script's first line, or by another tool.
"""

from __future__ import annotations

import ast
import importlib.machinery
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType, TracebackType


def run_the_hidden_sitecustomize() -> None:
    """The system or the user may have a module of this name too."""
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec(__name__)
    if spec and spec.loader:
        module = ModuleType(__name__)
        module.__file__ = spec.origin
        spec.loader.exec_module(module)


def parse(source: str | bytes) -> ast.Module | None:
    """Nothing if it has a mistake, which Python itself reports when it gets there."""
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return None


def parse_file(path: str) -> ast.Module | None:
    # Reading a pipe here would leave nothing for Python.
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return None
    with open(path, "rb") as file:
        return parse(file.read())


def parse_own_module(name: str, file_in_package: str) -> ast.Module | None:
    """A module or a package in the program's own folder."""
    path = os.path.join(sys.path[0], *name.split("."))
    return parse_file(os.path.join(path, file_in_package)) or parse_file(path + ".py")


def imported_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            yield node.module


def will_import_fox(program: ast.Module) -> bool:
    """Whether the program imports `fox`, itself or through a module of its own."""
    words = {getattr(node, field, None) for node in ast.walk(program) for field in ("id", "attr", "name")}
    # One that reads its input may speak the protocol itself, so an import that it may never reach does not count.
    may_speak_the_protocol = bool(words & {"input", "stdin"})
    names = list(imported_names(program.body if may_speak_the_protocol else ast.walk(program)))
    for name in names:
        module = parse_own_module(name, "__init__.py")
        if module:
            names.extend(set(imported_names(module.body)) - set(names))
        elif name == "fox":
            return True
    return False


def fox_in_use() -> ModuleType | None:
    module = sys.modules.get("fox")
    return module if hasattr(module, "_game") else None


def play_every_game(run_program: Callable[[], object]) -> None:
    """Runs a `fox` program once for each game, with none of its names, and any other program once."""
    names = vars(sys.modules["__main__"])
    first_names = dict(names)
    while True:
        try:
            run_program()
        except SystemExit as end:
            if not fox_in_use():
                raise
            if isinstance(end.code, str):
                print(end.code, file=sys.stderr)
        except Exception as error:
            trace = error.__traceback__
            while trace and trace.tb_frame.f_code.co_filename == __file__:
                trace = trace.tb_next
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            sys.exit(1)
        fox = fox_in_use()
        if not fox or not fox._game.start_next_game():
            return
        names.clear()
        names.update(first_names)


def report_errors() -> None:
    """Python still prints them as usual."""
    print_error = sys.excepthook

    def report_and_print(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        print_error(kind, error, trace)
        if isinstance(error, Exception) and (is_outermost or fox_in_use()):
            import fox_report

            fox_report.report_error(error)

    # The output of a Python that the program itself starts is not meant for Mazewright.
    is_outermost = os.environ.setdefault("MAZEWRIGHT_PROCESS", str(os.getpid())) == str(os.getpid())
    sys.excepthook = report_and_print


def run_main_module(name: str) -> None:
    import runpy

    # This is the function behind `python3 -m`. The public ones discard the program's names before it exits.
    runpy._run_module_as_main(name, alter_argv=name != "__main__")  # type: ignore[attr-defined]


def before_the_program(event: str, arguments: tuple[str, ...]) -> None:
    """An audit hook. Python raises one of three events when it is ready to run the main program."""
    if event == "cpython.run_file":
        program = parse_file(arguments[0])
    elif event == "cpython.run_command":
        program = parse(arguments[0])
    elif event == "cpython.run_module":
        program = parse_own_module(arguments[0], "__main__.py")
    else:
        return
    report_errors()
    if program and will_import_fox(program):
        import fox  # noqa: F401 (the import takes over the standard streams)
        import fox_report

        fox_report.report_missing_brackets(program)
    if "MAZEWRIGHT_EPISODES" not in os.environ:
        return

    names = vars(sys.modules["__main__"])
    if event == "cpython.run_module":
        play_every_game(lambda: run_main_module(arguments[0]))
    elif program:
        if event == "cpython.run_file":
            names["__file__"] = arguments[0]
        try:
            code = compile(program, names.get("__file__", "<string>"), "exec", dont_inherit=True)
        except SyntaxError:
            return
        play_every_game(lambda: exec(code, names))
    else:
        return
    # The program has run, so Python must not run it again. It ends as usual, with its threads and exit handlers.
    sys.exit()


# Without this, a profiler would see nothing of a program that the hook runs.
before_the_program.__cantrace__ = True  # type: ignore[attr-defined]
sys.addaudithook(before_the_program)
run_the_hidden_sitecustomize()

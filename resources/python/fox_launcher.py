"""Runs the text of Code's editor. Usage: fox_launcher.py TEXT_FILE NAME

It tells the window what each line did, and what went wrong, in records among the program's own output on standard
error.
"""

from __future__ import annotations

import ast
import builtins
import linecache
import os
import signal
import sys
import threading
import traceback
from types import ModuleType
from typing import Any, NoReturn

import fox_report
from fox_report import report

# So long without a move or a new cell is taken for an endless loop. The seconds are the processor's, so a busy
# machine is no fault.
MAX_SECONDS = 2


def speaks_the_protocol(tree: ast.AST) -> bool:
    """Whether the program reads the game's lines itself, so that the standard streams must be left to it."""
    names = {getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "name", "module")}
    return "fox" not in names and bool(names & {"input", "stdin"})


def excuse_slow_imports() -> None:
    """Stops the clocks while a library is loaded, which for PyTorch takes longer than a move may."""
    plain_import = builtins.__import__
    tried: set[str] = set()
    is_loading = False

    def is_new_library(name: str) -> bool:
        # A module beside the program may well hold an endless loop, and so may code that retries an import.
        own = os.path.join(sys.path[0], name.partition(".")[0])
        return not (name in sys.modules or name in tried or os.path.isfile(own + ".py") or os.path.isdir(own))

    def import_without_clocks(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (),
                              level: int = 0) -> ModuleType:
        nonlocal is_loading
        is_main_thread = threading.current_thread() is threading.main_thread()
        if is_loading or level > 0 or not is_main_thread or not is_new_library(name):
            return plain_import(name, globals, locals, fromlist, level)
        tried.add(name)
        is_loading = True
        seconds_left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        report(importing=True)
        try:
            return plain_import(name, globals, locals, fromlist, level)
        finally:
            report(importing=False)
            signal.setitimer(signal.ITIMER_PROF, seconds_left)
            is_loading = False

    builtins.__import__ = import_without_clocks


def watch_the_fox() -> None:
    import fox

    searched: set[tuple[str, tuple[int, int] | None]] = set()

    def watch(deed: str, cell: tuple[int, int] | None) -> None:
        if deed != "ask":
            report(line=next(fox_report.lines_at(sys._getframe()), 0), faces=fox._game.faces, deed=deed)
        if deed == "move" or (cell and (deed, cell) not in searched):
            searched.add((deed, cell))
            signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)

    report(traced=True)
    fox._game.watcher = watch
    signal.signal(signal.SIGPROF, lambda _, frame: fox_report.stop_endless_loop("endless", frame))
    signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)


def explain(error: Exception, path: str) -> NoReturn:
    signal.setitimer(signal.ITIMER_PROF, 0)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    if isinstance(error, SyntaxError) and error.filename == path:
        frames = []
    text = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    print("".join(text).replace(path, os.path.basename(path)), end="", file=sys.stderr, flush=True)
    fox_report.report_error(error)
    os._exit(1)


def run(source: str, path: str) -> None:
    fox_report.descriptor = 2
    # Tracebacks quote the editor's text, not the file as it was last saved.
    linecache.cache[path] = (len(source), None, [line + "\n" for line in source.split("\n")], path)
    module = ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    try:
        tree = ast.parse(source, path)
        code = compile(tree, path, "exec", dont_inherit=True)
        if not speaks_the_protocol(tree):
            if fox_report.report_missing_brackets(tree):
                sys.exit(1)
            watch_the_fox()
        sys.argv = [path]
        sys.path[0] = os.getcwd()
        excuse_slow_imports()
        exec(code, vars(module))
    except Exception as error:
        explain(error, path)


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        editors_text = file.read()
    run(editors_text, os.path.abspath(sys.argv[2]))

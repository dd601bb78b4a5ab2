"""Runs the text of Code's editor. Usage: fox_launcher.py TEXT_FILE NAME

It tells the window what each line did, and what went wrong, in records among the program's own output on standard
error. core/runner/trace.cpp reads them, and run_text.cpp has the advice for each cause.
"""

from __future__ import annotations

import ast
import builtins
import json
import keyword
import linecache
import os
import re
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from difflib import get_close_matches
from types import FrameType, ModuleType
from typing import Any, NoReturn

# Without a move, either is taken for an endless loop. The seconds are the processor's, so a busy machine is no fault.
MAX_SECONDS = 2
MAX_TURNS_ON_THE_SPOT = 1000


def report(**record: object) -> None:
    os.write(2, b"\x1efox" + json.dumps(record).encode() + b"\n")


def fail(line: int, cause: str, word: str = "", message: str = "") -> NoReturn:
    report(line=line, cause=cause, word=word, message=message[:300])
    os._exit(1)


def speaks_the_protocol(tree: ast.AST) -> bool:
    """Whether the program reads the game's lines itself, so that the standard streams must be left to it."""
    names = {getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "name", "module")}
    return "fox" not in names and bool(names & {"input", "stdin"})


def uncalled_names(tree: ast.AST) -> Iterator[ast.Name]:
    """Those that stand alone as a statement or a condition, and that the program never gives a value."""
    own = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    for node in ast.walk(tree):
        parts = ([node.value] if isinstance(node, ast.Expr) else
                 [node.test] if isinstance(node, (ast.If, ast.While)) else
                 [node.operand] if isinstance(node, ast.UnaryOp) else
                 [node.left] if isinstance(node, ast.Compare) and isinstance(node.comparators[0], ast.Constant) else
                 node.values if isinstance(node, ast.BoolOp) else [])
        yield from (part for part in parts if isinstance(part, ast.Name) and part.id not in own)


def cause_of_syntax_error(error: SyntaxError) -> tuple[str, str]:
    text = (error.text or "").strip()
    first = re.split(r"\W", text)[0]
    if isinstance(error, IndentationError):
        return "no-block" if "expected an indented" in error.msg else "indent", ""
    if not keyword.iskeyword(first) and keyword.iskeyword(first.lower()):
        return "misspelt", first.lower()
    if text.startswith("else if"):
        return "misspelt", "elif"
    for words, cause in (("expected ':'", "colon"), ("never closed", "bracket"), ("unmatched", "bracket"),
                         ("unterminated", "quote"), ("character", "character"), ("'=='", "equals")):
        if words in error.msg:
            return cause, ""
    return "syntax", ""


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


class Program:
    def __init__(self, source: str, path: str) -> None:
        self.source = source
        self.path = path
        self.module = ModuleType("__main__")
        self.module.__file__ = path
        self.functions: list[str] = []
        self.turns_on_the_spot = 0

    def run(self) -> None:
        # Tracebacks quote the editor's text, not the file as it was last saved.
        lines = [line + "\n" for line in self.source.split("\n")]
        linecache.cache[self.path] = (len(self.source), None, lines, self.path)
        try:
            self.tree = ast.parse(self.source, self.path)
            code = compile(self.tree, self.path, "exec", dont_inherit=True)
            if not speaks_the_protocol(self.tree):
                self.watch_the_fox()
            sys.argv = [self.path]
            sys.path[0] = os.getcwd()
            sys.modules["__main__"] = self.module
            excuse_slow_imports()
            exec(code, vars(self.module))
        except SystemExit as end:
            if end.code:
                raise
        except Exception as error:
            self.explain(error)
        report(ended=True)

    def watch_the_fox(self) -> None:
        import fox

        def watch(moves: bool) -> None:
            frame = sys._getframe()
            report(line=next(self.lines_at(frame), 0), faces=fox._game.faces, moves=moves)
            self.turns_on_the_spot = 0 if moves else self.turns_on_the_spot + 1
            if moves:
                signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
            elif self.turns_on_the_spot >= MAX_TURNS_ON_THE_SPOT:
                fail(self.loop_at(frame), "spinning")

        self.functions = fox.__all__
        for name in uncalled_names(self.tree):
            if name.id in self.functions:
                fail(name.lineno, "uncalled", name.id)
        report(began=True)
        fox._game.watcher = watch
        signal.signal(signal.SIGPROF, lambda _, frame: fail(self.loop_at(frame), "endless"))
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)

    def lines_at(self, frame: FrameType | None) -> Iterator[int]:
        """The program's own lines that are under way, the innermost first."""
        while frame:
            if frame.f_code.co_filename == self.path:
                yield frame.f_lineno or frame.f_code.co_firstlineno
            frame = frame.f_back

    def loop_at(self, frame: FrameType | None) -> int:
        """The line of the innermost `while` that is under way, or else the line that is."""
        lines = list(self.lines_at(frame))
        loops = [node for node in ast.walk(self.tree) if isinstance(node, ast.While)]
        for line in lines:
            if around := [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]:
                return max(around)
        return lines[0] if lines else 0

    def explain(self, error: Exception) -> NoReturn:
        signal.setitimer(signal.ITIMER_PROF, 0)
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        if isinstance(error, SyntaxError) and error.filename == self.path:
            frames, line, (cause, word) = [], error.lineno, cause_of_syntax_error(error)
            message = f"{type(error).__name__}: {error.msg}"
        else:
            line = next((frame.lineno for frame in reversed(frames) if frame.filename == self.path), 0)
            cause, word = self.cause_of(error)
            message = f"{type(error).__name__}: {error}"
        text = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
        print("".join(text).replace(self.path, os.path.basename(self.path)), end="", file=sys.stderr, flush=True)
        fail(line or 0, cause, word, message)

    def cause_of(self, error: Exception) -> tuple[str, str]:
        if type(error) is NameError:
            name = getattr(error, "name", None) or ""
            if name in self.functions or name == "fox":
                return "no-import", "import fox" if name == "fox" else "from fox import *"
            known = {*vars(self.module), *self.functions, *vars(builtins)}
            for frame, _ in traceback.walk_tb(error.__traceback__):
                known |= set(frame.f_locals if frame.f_code.co_filename == self.path else ())
            by_spelling = {each.lower(): each for each in sorted(known)}
            close = get_close_matches(name.lower(), by_spelling, 1, 0.7)
            return ("misspelt", by_spelling[close[0]]) if close else ("unknown-name", name)
        if isinstance(error, TypeError) and (name := str(error).partition("() ")[0]) in self.functions:
            if getattr(vars(self.module).get(name), "__module__", "fox") == "fox":
                return "step" if name in ("go", "can_go") else "arguments", name
        if type(error).__name__ == "StepError":
            return "step", "go"
        causes = {EOFError: "input", RecursionError: "recursion", ModuleNotFoundError: "module"}
        return causes.get(type(error), "other"), ""


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        editors_text = file.read()
    Program(editors_text, os.path.abspath(sys.argv[2])).run()

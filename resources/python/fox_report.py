"""Tells Mazewright what a program did, and which mistake stopped it.

Each record is one line. core/runner/trace.cpp reads them, and run_text.cpp has the advice for each cause.
"""

from __future__ import annotations

import ast
import builtins
import json
import keyword
import linecache
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType
from typing import NoReturn

# Where the records go. Under `mazewright run` that is among the replies, as standard error belongs to the user.
descriptor = 1


def report(**record: object) -> None:
    with suppress(OSError):  # Once the last game is over, nobody may be listening.
        os.write(descriptor, b"\x1efox" + json.dumps(record).encode() + b"\n")


def report_mistake(line: int, cause: str, word: str = "", message: str = "") -> None:
    report(line=line, cause=cause, word=word[:100], message=message[:300])


def fox_functions() -> list[str]:
    """They are read from the module's text, because importing it would take over the standard streams."""
    with open(os.path.join(os.path.dirname(__file__), "fox.py"), encoding="utf-8") as file:
        return re.findall(r"^def ([a-z]\w*)", file.read(), re.MULTILINE)


def program_path() -> str:
    """As the program's frames have it."""
    return str(getattr(sys.modules["__main__"], "__file__", "<string>"))


def lines_at(frame: FrameType | None) -> Iterator[int]:
    """The program's own lines that are under way, the innermost first."""
    path = program_path()
    while frame:
        if frame.f_code.co_filename == path:
            yield frame.f_lineno or frame.f_code.co_firstlineno
        frame = frame.f_back


def loop_at(frame: FrameType | None) -> int:
    """The line of the innermost `while` that is under way, or else the line that is."""
    lines = list(lines_at(frame))
    with suppress(SyntaxError, ValueError):  # The file may have been changed since it was started.
        tree = ast.parse("".join(linecache.getlines(program_path())))
        loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
        for line in lines:
            if around := [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]:
                return max(around)
    return lines[0] if lines else 0


def stop_endless_loop(cause: str, frame: FrameType | None) -> NoReturn:
    """It raises no exception, which the loop could catch."""
    report_mistake(loop_at(frame), cause)
    os._exit(1)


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


def report_missing_brackets(tree: ast.AST) -> bool:
    """Python lets `while not at_exit:` pass, though it is never what was meant. Says whether there is such a line."""
    functions = fox_functions()
    name = next((name for name in uncalled_names(tree) if name.id in functions), None)
    if name:
        report_mistake(name.lineno, "uncalled", name.id)
    return name is not None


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


def cause_of(error: BaseException) -> tuple[str, str]:
    # Most runs have no error, and need not wait for these.
    import difflib
    import traceback

    functions, names = fox_functions(), vars(sys.modules["__main__"])
    if type(error) is NameError:
        name = getattr(error, "name", None) or ""
        if name in functions or name == "fox":
            return "no-import", "import fox" if name == "fox" else "from fox import *"
        known = {*names, *functions, *vars(builtins)}
        for frame, _ in traceback.walk_tb(error.__traceback__):
            known |= set(frame.f_locals if frame.f_code.co_filename == program_path() else ())
        by_spelling = {each.lower(): each for each in sorted(known)}
        close = difflib.get_close_matches(name.lower(), by_spelling, 1, 0.7)
        return ("misspelt", by_spelling[close[0]]) if close else ("unknown-name", name)
    if isinstance(error, TypeError) and (name := str(error).partition("() ")[0]) in functions:
        if getattr(names.get(name), "__module__", "fox") == "fox":
            takes = {"go": "step", "can_go": "step", "neighbours": "cell", "mark": "cell"}
            return takes.get(name, "arguments"), name
    causes = {"StepError": ("step", "go"), "CellError": ("cell", "mark"), "EOFError": ("input", ""),
              "RecursionError": ("recursion", ""), "ModuleNotFoundError": ("module", "")}
    return causes.get(type(error).__name__, ("other", ""))


def report_error(error: BaseException) -> None:
    import traceback

    if isinstance(error, SyntaxError) and error.filename == program_path():
        report_mistake(error.lineno or 0, *cause_of_syntax_error(error), f"{type(error).__name__}: {error.msg}")
        return
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
             if frame.f_code.co_filename == program_path()]
    report_mistake(lines[-1] if lines else 0, *cause_of(error), f"{type(error).__name__}: {error}")

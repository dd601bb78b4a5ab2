"""Steers the fox of Mazewright. Begin a program with `from fox import *`.

The fox faces a way, Right at first. Run the program in Learn > Code, or with `mazewright run MAP -- python3 FILE`.
"""

from __future__ import annotations

import atexit
import json
import operator
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

import fox_report

__all__ = ["left", "up", "right", "down", "move", "turn_left", "turn_right", "go", "can_go", "wait", "wall_ahead",
           "wall_left", "wall_right", "at_exit", "position", "exit_position", "neighbours", "mark"]

# The numbers of the actions, which go clockwise.
_LEFT, _UP, _RIGHT, _DOWN = range(4)
# So many without a move are taken for an endless loop.
_MAX_TURNS_ON_THE_SPOT = 1000
_LONGEST_TEXT = 40


class StepError(ValueError):
    """What was given to `go` or `can_go` is no step."""


class CellError(ValueError):
    """What was given to `neighbours` or `mark` is no cell."""


def _cell_of(given: Any) -> tuple[int, int]:
    try:
        row, column = given
        return operator.index(row), operator.index(column)
    except (TypeError, ValueError):
        raise CellError(f"a cell is a row and a column, such as (2, 3), not {given!r}") from None


def _wait_for_threads() -> None:
    """The program may have left the steering to a thread. A pool's workers only end when Python does."""
    for thread in threading.enumerate():
        if not (thread is threading.current_thread() or thread.daemon or thread.name.startswith("ThreadPool")):
            thread.join()


class _Game:
    """This end of the protocol of `mazewright run`. It knows only what the last line said."""

    def __init__(self) -> None:
        # The standard streams are taken over, so that print and input cannot disturb the game.
        self.lines = os.fdopen(os.dup(0), encoding="utf-8")
        self.replies = os.dup(1)
        os.dup2(2, 1)
        if fox_report.descriptor == 1:
            fox_report.descriptor = self.replies
        sys.stdout = sys.stderr
        sys.stdin = open(os.devnull)
        self.faces = _RIGHT
        # The letters of each action, by its number. A game's first line gives them if there are others.
        self.actions = ["L", "U", "R", "D"]
        self.turns_on_the_spot = 0
        # Code is told of each "move" and "turn", and with its cell of each "mark" and "ask".
        self.watcher: Callable[[str, tuple[int, int] | None], None] = lambda deed, cell: None
        if self.lines.isatty() or not self.read():
            sys.exit("fox: there is no maze here. Open this program in Mazewright (Learn > Code), or run it with\n"
                     f"  mazewright run builtin:five-by-seven -- python3 {sys.argv[0]}")
        self.exit = self.turn["exit"]
        self.size = len(self.turn["map"]), len(self.turn["map"][0])
        fox_report.report(began=True)
        atexit.register(fox_report.report, ended=True)

    def read(self) -> bool:
        line = self.lines.readline()
        if line:
            self.turn = json.loads(line)
            self.actions = self.turn.get("actions", self.actions)
        return bool(line)

    def reply(self, line: bytes) -> None:
        os.write(self.replies, line)
        if not self.read():
            sys.exit()

    def move(self, way: int) -> None:
        if "outcome" in self.turn:
            sys.exit()
        if way <= _DOWN:
            self.faces = way
        self.turns_on_the_spot = 0
        self.watcher("move", None)
        self.reply(b"%d\n" % way)

    def ask_for_neighbours(self, cell: tuple[int, int]) -> list[tuple[str, tuple[int, int]]]:
        if "outcome" in self.turn:
            sys.exit()
        self.watcher("ask", cell)
        os.write(self.replies, b"neighbours %d %d\n" % cell)
        answer = self.lines.readline()
        if not answer:
            sys.exit()
        return [(each["step"], _cell_of(each["cell"])) for each in json.loads(answer)["neighbours"]]

    def mark(self, cell: tuple[int, int], text: str, colour: str) -> None:
        if not all(1 <= number <= side for number, side in zip(cell, self.size)):
            raise CellError(f"{cell} is outside the map, which goes from (1, 1) to {self.size}")
        if "outcome" not in self.turn:
            self.watcher("mark", cell)
            os.write(self.replies, f"mark {cell[0]} {cell[1]} {colour} {text}\n".encode(errors="replace"))

    def number_of(self, step: object) -> int | None:
        """Of the action with these letters, in any order and either case. None if the level has no such action."""
        letters = step.strip(" ()").upper() if isinstance(step, str) else ""
        if letters != "W" and (not letters or set(letters) - set("LURD")):
            raise StepError(f'a step is letters in quotes, such as "R" or "UR", not {step!r}')
        return next((number for number, known in enumerate(self.actions) if sorted(known) == sorted(letters)), None)

    def rotate(self, quarters: int) -> None:
        self.faces = (self.faces + quarters) % 4
        self.watcher("turn", None)
        self.turns_on_the_spot += 1
        if self.turns_on_the_spot >= _MAX_TURNS_ON_THE_SPOT:
            fox_report.stop_endless_loop("spinning", sys._getframe())

    def is_refused(self, quarters: int) -> bool:
        return (self.faces + quarters) % 4 not in self.turn["valid_actions"]

    def start_next_game(self) -> bool:
        """Gives up this game unless it is over, and says whether `--episodes` has another."""
        if "episode" not in self.turn:
            return False
        if "outcome" not in self.turn:
            _wait_for_threads()
        if "outcome" not in self.turn:
            fox_report.report(ended=True)
            self.reply(b"resign\n")
        self.faces = _RIGHT
        self.turns_on_the_spot = 0
        return self.read()


_game = _Game()


def left() -> None:
    """Faces Left and moves."""
    _game.move(_LEFT)


def up() -> None:
    """Faces Up and moves."""
    _game.move(_UP)


def right() -> None:
    """Faces Right and moves."""
    _game.move(_RIGHT)


def down() -> None:
    """Faces Down and moves."""
    _game.move(_DOWN)


def move() -> None:
    """Moves the way that the fox faces."""
    _game.move(_game.faces)


def turn_left() -> None:
    """Turns a quarter to the fox's left, which takes no turn of the game."""
    _game.rotate(-1)


def turn_right() -> None:
    """Turns a quarter to the fox's right, which takes no turn of the game."""
    _game.rotate(1)


def go(step: str) -> None:
    """Makes any step that the level has, such as "R", "UR" or "UUL". Only a step of one letter turns the fox."""
    number = _game.number_of(step)
    if number is None:
        raise StepError(f"this level has no step {step!r}; it has {', '.join(_game.actions)}")
    _game.move(number)


def can_go(step: str) -> bool:
    """Whether the level has that step, and it would not be refused."""
    return _game.number_of(step) in _game.turn["valid_actions"]


def wait() -> None:
    """Lets the chaser move while the fox stays. Only a level with a chaser has this."""
    go("W")


def wall_ahead() -> bool:
    """Whether a move ahead would be refused."""
    return _game.is_refused(0)


def wall_left() -> bool:
    """Whether a move to the fox's left would be refused."""
    return _game.is_refused(-1)


def wall_right() -> bool:
    """Whether a move to the fox's right would be refused."""
    return _game.is_refused(1)


def at_exit() -> bool:
    """Whether the game is won."""
    return bool(_game.turn["status"] == "win")


def position() -> tuple[int, int]:
    """The fox's row and column, counted from 1."""
    row, column = _game.turn["position"]
    return row, column


def exit_position() -> tuple[int, int]:
    """The exit's row and column, counted from 1."""
    return _cell_of(_game.exit)


def neighbours(cell: tuple[int, int]) -> list[tuple[str, tuple[int, int]]]:
    """For each move that is open from the cell, its step for `go` and where it would end, with what is held now."""
    return _game.ask_for_neighbours(_cell_of(cell))


def mark(cell: tuple[int, int], text: object = "", colour: str | tuple[int, int, int] | None = None) -> None:
    """Paints the cell, and writes the text on it. A colour is such as "red", "#ff8800" or (255, 136, 0)."""
    name = "#%02x%02x%02x" % colour if isinstance(colour, tuple) else "".join(str(colour or "-").split())
    _game.mark(_cell_of(cell), " ".join(str(text).split())[:_LONGEST_TEXT], name[:_LONGEST_TEXT] or "-")

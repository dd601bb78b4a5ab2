"""Steers the fox of Mazewright. Begin a program with `from fox import *`.

The fox faces a way, Right at first. Run the program in Learn > Code, or with `mazewright run MAP -- python3 FILE`.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from collections.abc import Callable

__all__ = ["left", "up", "right", "down", "move", "turn_left", "turn_right", "go",
           "can_go", "wait", "wall_ahead", "wall_left", "wall_right", "at_exit", "position"]

# The numbers of the actions, which go clockwise.
_LEFT, _UP, _RIGHT, _DOWN = range(4)


class StepError(ValueError):
    """What was given to `go` or `can_go` is no step."""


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
        sys.stdout = sys.stderr
        sys.stdin = open(os.devnull)
        self.faces = _RIGHT
        # The letters of each action, by its number. A game's first line gives them if there are others.
        self.actions = ["L", "U", "R", "D"]
        # Code is told before each move (True) and after each turn on the spot (False).
        self.watcher: Callable[[bool], None] | None = None
        if self.lines.isatty() or not self.read():
            sys.exit("fox: there is no maze here. Open this program in Mazewright (Learn > Code), or run it with\n"
                     f"  mazewright run builtin:five-by-seven -- python3 {sys.argv[0]}")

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
        if self.watcher:
            self.watcher(True)
        self.reply(b"%d\n" % way)

    def number_of(self, step: object) -> int | None:
        """Of the action with these letters, in any order and either case. None if the level has no such action."""
        letters = step.strip(" ()").upper() if isinstance(step, str) else ""
        if letters != "W" and (not letters or set(letters) - set("LURD")):
            raise StepError(f'a step is letters in quotes, such as "R" or "UR", not {step!r}')
        return next((number for number, known in enumerate(self.actions) if sorted(known) == sorted(letters)), None)

    def rotate(self, quarters: int) -> None:
        self.faces = (self.faces + quarters) % 4
        if self.watcher:
            self.watcher(False)

    def is_refused(self, quarters: int) -> bool:
        return (self.faces + quarters) % 4 not in self.turn["valid_actions"]

    def start_next_game(self) -> bool:
        """Gives up this game unless it is over, and says whether `--episodes` has another."""
        if "episode" not in self.turn:
            return False
        if "outcome" not in self.turn:
            _wait_for_threads()
        if "outcome" not in self.turn:
            self.reply(b"resign\n")
        self.faces = _RIGHT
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

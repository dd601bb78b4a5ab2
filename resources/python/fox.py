"""Steers the fox of Mazewright. Begin a program with `from fox import *`.

The fox faces a way, Right at first. Run the program in Code mode, or with `mazewright run MAP -- python3 FILE`.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from collections.abc import Callable

__all__ = ["left", "up", "right", "down", "move", "turn_left", "turn_right",
           "wall_ahead", "wall_left", "wall_right", "at_exit", "position"]

# The numbers of the actions, which go clockwise.
_LEFT, _UP, _RIGHT, _DOWN = range(4)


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
        # Code mode is told before each move (True) and after each turn on the spot (False).
        self.watcher: Callable[[bool], None] | None = None
        if self.lines.isatty() or not self.read():
            sys.exit("fox: there is no maze here. Open this program in Mazewright's Code mode, or run it with\n"
                     f"  mazewright run builtin:five-by-seven -- python3 {sys.argv[0]}")

    def read(self) -> bool:
        line = self.lines.readline()
        if line:
            self.turn = json.loads(line)
        return bool(line)

    def reply(self, line: bytes) -> None:
        os.write(self.replies, line)
        if not self.read():
            sys.exit()

    def move(self, way: int) -> None:
        if "outcome" in self.turn:
            sys.exit()
        self.faces = way
        if self.watcher:
            self.watcher(True)
        self.reply(b"%d\n" % way)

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

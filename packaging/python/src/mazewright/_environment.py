"""The interface of the Treasure Hunt course project."""

import copy
import secrets
from typing import Literal, NamedTuple, SupportsIndex

import numpy
from numpy.typing import NDArray

from . import _engine
from ._maps import Map, world_of


class State(NamedTuple):
    """Where the player is, and what became of the last action."""

    row: int
    col: int
    mode: Literal["start", "valid", "invalid", "blocked"]


class Outcome(NamedTuple):
    """What an action earned, and the game after it."""

    observation: NDArray[numpy.float32]
    reward: float
    status: Literal["not_over", "win", "lose"]
    state: State
    total: float


def random_seed() -> int:
    """One that `mazewright play --seed` takes too, with room for those that follow it."""
    return secrets.randbits(62)


class Environment:
    """A maze and a game on it. A copy, shallow or deep, plays on by itself.

    `map` is a map's text, a path or "builtin:NAME". `rules` is a rulebook and any changes, such as
    "gridworld,slip=0.1"; the default is a level's own if they have rewards, or else "treasure". The first game slips
    by `seed`, and each later one by the next number. Whatever is not valid raises ValueError with the cause.
    """

    def __init__(self, map: Map, rules: str | None = None, seed: int | None = None) -> None:
        self._world = world_of(map, rules)
        self._game = _engine.Game(self._world, random_seed() if seed is None else seed)

    def __copy__(self) -> "Environment":
        return copy.deepcopy(self)

    @property
    def rows(self) -> int:
        return self._world.rows

    @property
    def cols(self) -> int:
        return self._world.cols

    @property
    def actions(self) -> list[str]:
        """How each action is spelt, by its number: "L", "U", "R", "D", and then any others, such as "UR"."""
        return self._world.actions

    @property
    def state(self) -> State:
        return State(*self._game.state())

    def reset(self, cell: tuple[int, int] | None = None, *, seed: int | None = None) -> NDArray[numpy.float32]:
        """Starts again from S, or from an open cell other than E, a door or a pit. Gives the observation."""
        self._game.reset(cell, seed)
        return self.observe()

    def act(self, action: SupportsIndex) -> Outcome:
        """Takes a turn. Once the game is over, nothing changes and the reward is zero."""
        reward, status, total = self._game.act(action)
        return Outcome(self.observe(), reward, status, self.state, total)

    def observe(self) -> NDArray[numpy.float32]:
        """The map row by row: 0.5 for the player, 0 for a wall, a locked door, shut bars or a crate, and else 1."""
        return self._game.observe()

    def valid_actions(self, cell: tuple[int, int] | None = None) -> list[int]:
        """The actions that would not be refused as the game stands now: from the player, or from any cell."""
        return self._game.valid_actions(cell)

    def can_stand_on(self, cell: tuple[int, int]) -> bool:
        """Whether it is inside the map, and not now a wall, a locked door, shut bars or a crate."""
        return self._game.can_stand_on(cell)

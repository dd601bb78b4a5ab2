"""One game as a Gymnasium environment."""

import copy
from functools import cached_property
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy
from gymnasium import spaces

from . import _engine
from ._environment import random_seed
from ._maps import DEFAULT_MAP, Map, world_of

ObservationKind = Literal["state", "grid"]

METADATA: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}


def spaces_of(world: _engine.World, observation: ObservationKind) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    """Of one game's observations, and of its actions."""
    if observation == "state":
        return spaces.Discrete(world.states), spaces.Discrete(len(world.actions))
    if observation == "grid":
        return spaces.Box(0.0, 1.0, (world.rows * world.cols,), numpy.float32), spaces.Discrete(len(world.actions))
    raise ValueError(f"observation is 'state' or 'grid', not {observation!r}")


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode is 'ansi' or None, not {render_mode!r}")
    return render_mode


class MazewrightEnv(gymnasium.Env[Any, SupportsIndex]):
    """What `gymnasium.make("mazewright:Mazewright-v0")` wraps. `map` and `rules` are as for `Environment`."""

    metadata = METADATA

    def __init__(self, map: Map = DEFAULT_MAP, rules: str | None = None, observation: ObservationKind = "state",
                 render_mode: str | None = None) -> None:
        self._world = world_of(map, rules)
        self.observation_space, self.action_space = spaces_of(self._world, observation)
        self.render_mode = checked_render_mode(render_mode)
        self._as_grid = observation == "grid"
        self._game = _engine.Game(self._world, random_seed())

    def __copy__(self) -> "MazewrightEnv":
        return copy.deepcopy(self)

    @cached_property
    def P(self) -> dict[int, dict[int, list[tuple[float, int, float, bool]]]]:
        """`P[state][action]` lists (probability, next state, reward, terminated), as in FrozenLake."""
        return self._world.transitions()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        return self._game.begin(seed, self._as_grid)

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        return self._game.step(action, self._as_grid)

    def render(self) -> Any:
        """With `render_mode="ansi"`, the map's rows with @ for the player."""
        return self._game.picture() if self.render_mode else None

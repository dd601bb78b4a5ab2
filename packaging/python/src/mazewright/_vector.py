"""Many games as one Gymnasium vector environment."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._environment import random_seed
from ._gymnasium import METADATA, ObservationKind, checked_render_mode, spaces_of
from ._maps import DEFAULT_MAP, Map, world_of


class MazewrightVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` gives. It plays as a `SyncVectorEnv` of `MazewrightEnv` would, in one C++ call."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, map: Map = DEFAULT_MAP, rules: str | None = None,
                 observation: ObservationKind = "state", render_mode: str | None = None,
                 max_episode_steps: int | None = None) -> None:
        for name, number in (("num_envs", num_envs), ("max_episode_steps", max_episode_steps)):
            if number is not None and number < 1:
                raise ValueError(f"{name} is at least 1, not {number}")
        world = world_of(map, rules)
        self._games = _engine.Batch(world, num_envs, random_seed(), max_episode_steps or 0)
        self._as_grid = observation == "grid"
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space, self.single_action_space = spaces_of(world, observation)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def __copy__(self) -> "MazewrightVectorEnv":
        return copy.deepcopy(self)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[Any], dict[str, Any]]:
        """One seed is the first game's, and the others count on from it. `options["reset_mask"]` picks games."""
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, (int, numpy.integer)):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = seed
        mask = (options or {}).get("reset_mask", [True] * self.num_envs)
        for name, values in (("seed", seeds), ("reset_mask", mask)):
            if len(values) != self.num_envs:
                raise ValueError(f"{name} needs a value for each of {self.num_envs} games, and has {len(values)}")
        chosen = {index: seeds[index] for index in range(self.num_envs) if mask[index]}
        return self._games.begin(chosen, self._as_grid), {}

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        return self._games.step(actions, self._as_grid)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._games.pictures()) if self.render_mode else None

"""Many games as one Gymnasium vector environment."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._environment import random_seed
from ._frames import frame_of
from ._maps import Map
from ._setup import METADATA, OWN_GENERATOR, SEEDS, ObservationKind, checked_render_mode, refuse_unknown, setup_of


class MazewrightVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` gives. It plays as a `SyncVectorEnv` of `MazewrightEnv` would, in one C++ call."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, map: Map | None = None, rules: str | None = None,
                 observation: ObservationKind | None = None, render_mode: str | None = None,
                 max_episode_steps: int | None = None, *, sight: int | None = None,
                 generate: Mapping[str, Any] | None = None) -> None:
        for name, number in (("num_envs", num_envs), ("max_episode_steps", max_episode_steps)):
            if number is not None and number < 1:
                raise ValueError(f"{name} is at least 1, not {number}")
        setup = setup_of(map, generate, rules, observation, sight)
        world, self._observer, self.single_observation_space, self.single_action_space = setup
        # The first episodes take this seed unless they are given another, so `np_random_seed` plays them again.
        first_seed = random_seed()
        super().reset(seed=first_seed)
        self._first_seed: int | None = first_seed
        self._games = _engine.Batch(world, num_envs, first_seed, max_episode_steps or 0)
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def __copy__(self) -> "MazewrightVectorEnv":
        return copy.deepcopy(self)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[Any], dict[str, Any]]:
        """One seed is the first game's, and the others count on from it. `options["reset_mask"]` picks games."""
        refuse_unknown("reset", options or (), ["reset_mask"])
        seeds = self._seeds_for(seed)
        mask = (options or {}).get("reset_mask", [True] * self.num_envs)
        for name, values in (("seed", seeds), ("reset_mask", mask)):
            if len(values) != self.num_envs:
                raise ValueError(f"{name} needs a value for each of {self.num_envs} games, and has {len(values)}")
        chosen = {index: seeds[index] for index in range(self.num_envs) if mask[index]}
        self._first_seed = None
        return self._games.begin(chosen, self._observer), {}

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        if self._np_random_seed == OWN_GENERATOR:
            self._games.set_seeds(self._draw_seeds())
        return self._games.step(actions, self._observer)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode == "rgb_array":
            return tuple(frame_of(*scene) for scene in self._games.scenes())
        return tuple(self._games.pictures()) if self.render_mode else None

    def _seeds_for(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        """None for a game that goes on from its last seed."""
        has_own_generator = self._np_random_seed == OWN_GENERATOR
        if seed is not None and not isinstance(seed, (int, numpy.integer)):
            if has_own_generator:
                super().reset(seed=random_seed())  # The games' own seeds are to decide the slips again.
            return seed
        if has_own_generator and seed in (None, OWN_GENERATOR):
            return self._draw_seeds()
        first = self._first_seed if seed is None else int(seed)
        if first is None:
            return [None] * self.num_envs
        super().reset(seed=first)
        return [(first + index) % SEEDS for index in range(self.num_envs)]

    def _draw_seeds(self) -> list[int]:
        seeds: list[int] = self.np_random.integers(SEEDS, size=self.num_envs, dtype=numpy.uint64).tolist()
        return seeds

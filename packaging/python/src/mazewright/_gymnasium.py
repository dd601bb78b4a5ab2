"""One game as a Gymnasium environment."""

import copy
from collections.abc import Mapping
from functools import cached_property
from typing import Any, SupportsIndex

import gymnasium
import numpy

from . import _engine
from ._environment import random_seed
from ._frames import frame_of
from ._maps import Map
from ._setup import METADATA, OWN_GENERATOR, SEEDS, ObservationKind, checked_render_mode, refuse_unknown, setup_of


class MazewrightEnv(gymnasium.Env[Any, SupportsIndex]):
    """What `gymnasium.make("mazewright:Mazewright-v0")` wraps. `map` and `rules` are as for `Environment`.

    `generate`, such as {"kind": "wilson", "size": "9x11"}, takes the place of `map` and makes a new maze at each
    reset. `sight` limits the observation "planes" to so many cells on each side of the player.
    """

    metadata = METADATA

    def __init__(self, map: Map | None = None, rules: str | None = None, observation: ObservationKind | None = None,
                 render_mode: str | None = None, *, sight: int | None = None,
                 generate: Mapping[str, Any] | None = None) -> None:
        setup = setup_of(map, generate, rules, observation, sight)
        self._world, self._observer, self.observation_space, self.action_space = setup
        self.render_mode = checked_render_mode(render_mode)
        # The first episode takes this seed unless it is given another, so `np_random_seed` plays it again.
        first_seed = random_seed()
        super().reset(seed=first_seed)
        self._first_seed: int | None = first_seed
        self._game = _engine.Game(self._world, first_seed)

    def __copy__(self) -> "MazewrightEnv":
        return copy.deepcopy(self)

    @cached_property
    def P(self) -> dict[int, dict[int, list[tuple[float, int, float, bool]]]]:
        """`P[state][action]` lists (probability, next state, reward, terminated), as in FrozenLake."""
        return self._world.transitions()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        refuse_unknown("reset", options or ())
        has_own_generator = self._np_random_seed == OWN_GENERATOR
        if has_own_generator and seed in (None, OWN_GENERATOR):
            seed = self._draw_seed()
        elif seed is None:
            seed = self._first_seed
        else:
            super().reset(seed=seed)
            seed %= SEEDS  # The seeds that Gymnasium draws for other environments have 128 bits.
        self._first_seed = None
        return self._game.begin(seed, self._observer)

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if self._np_random_seed == OWN_GENERATOR:
            self._game.set_seed(self._draw_seed())
        return self._game.step(action, self._observer)

    def render(self) -> Any:
        """With "ansi", the map's rows with @ for the player. With "rgb_array", a picture of height × width × 3."""
        if self.render_mode == "rgb_array":
            return frame_of(*self._game.scene())
        return self._game.picture() if self.render_mode else None

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(SEEDS, dtype=numpy.uint64))

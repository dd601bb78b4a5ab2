"""Reads the arguments that both kinds of Gymnasium environment take."""

import operator
import re
from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

import numpy
from gymnasium import spaces

from . import _engine
from ._maps import DEFAULT_MAP, Map, world_of

ObservationKind = Literal["state", "grid", "planes"]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}

# Gymnasium gives this as `np_random_seed` once a user has set `np_random`.
OWN_GENERATOR = -1
SEEDS = 1 << 64


class Setup(NamedTuple):
    """What is played, and the spaces of one game."""

    world: _engine.World
    observer: _engine.Observer
    observation_space: spaces.Space[Any]
    action_space: spaces.Space[Any]


def setup_of(map: Map | None, generate: Mapping[str, Any] | None, rules: str | None,
             observation: ObservationKind | None, sight: int | None) -> Setup:
    if generate is None:
        world = world_of(DEFAULT_MAP if map is None else map, rules)
    elif map is None:
        world = generating_world(generate, rules)
    else:
        raise ValueError("give map or generate, not both")

    if observation is None:
        observation = "state" if generate is None and sight is None else "planes"
    if observation not in ("state", "grid", "planes"):
        raise ValueError(f"observation is 'state', 'grid' or 'planes', not {observation!r}")
    if observation == "planes":
        observer = _engine.Observer(observation, world.sight() if sight is None else whole_number("sight", sight))
    elif sight is None:
        observer = _engine.Observer(observation, None)
    else:
        raise ValueError(f"sight goes with observation='planes', not with {observation!r}")

    actions: spaces.Space[Any] = spaces.Discrete(len(world.actions))
    if observation == "state":
        return Setup(world, observer, spaces.Discrete(world.states), actions)
    return Setup(world, observer, spaces.Box(0.0, 1.0, observer.shape_in(world), numpy.float32), actions)


def generating_world(generate: Mapping[str, Any], rules: str | None) -> _engine.World:
    if not isinstance(generate, Mapping):
        raise ValueError(f"generate is a dict such as {{'kind': 'wilson', 'size': '9x11'}}, not {generate!r}")
    refuse_unknown("generate", generate, ("kind", "size", "loops"))
    size = sides_of(generate["size"]) if "size" in generate else None
    loops = whole_number("loops", generate.get("loops", 0))
    return _engine.World(str(generate.get("kind", "treasure")), size, loops, rules)


def sides_of(size: object) -> tuple[int, int]:
    if isinstance(size, str) and (match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)):
        return int(match[1]), int(match[2])
    if isinstance(size, (tuple, list)) and len(size) == 2:
        return whole_number("size", size[0]), whole_number("size", size[1])
    if isinstance(size, (int, numpy.integer)):
        return whole_number("size", size), whole_number("size", size)
    raise ValueError(f"size is rows and columns, as in '9x11' or (9, 11), not {size!r}")


def whole_number(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, numpy.integer)):
        raise ValueError(f"{name} is a whole number, not {value!r}")
    if abs(number := operator.index(value)) >= 1 << 31:
        raise ValueError(f"{name} cannot be as large as {number}")
    return number


def refuse_unknown(what: str, given: Collection[str], known: Collection[str] = ()) -> None:
    """A misspelt option would otherwise train an agent on something else, without a word."""
    for name in given:
        if name not in known:
            takes = "only " + ", ".join(map(repr, known)) if known else "none"
            raise ValueError(f"{what} has no option {name!r}; it takes {takes}")


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode is 'ansi', 'rgb_array' or None, not {render_mode!r}")
    return render_mode

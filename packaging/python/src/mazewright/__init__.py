"""Mazewright's engine, for agents. Rows and columns count from 0.

Where Gymnasium is installed, importing this package registers the environment "Mazewright-v0".
"""

from ._engine import DOWN, LEFT, RIGHT, UP, plane_names as _plane_names
from ._environment import Environment, Outcome, State
from ._maps import load
from ._values import show

__all__ = ["DOWN", "LEFT", "PLANES", "RIGHT", "UP", "Environment", "Outcome", "State", "load", "show"]

PLANES: tuple[str, ...] = tuple(_plane_names())
"""What each plane of the observation "planes" shows."""

try:
    from gymnasium import register as _register
except ImportError:
    pass
else:
    _register("Mazewright-v0", entry_point="mazewright._gymnasium:MazewrightEnv",
              vector_entry_point="mazewright._vector:MazewrightVectorEnv")

"""Mazewright's engine, for agents. Rows and columns count from 0.

Where Gymnasium is installed, importing this package registers the environment "Mazewright-v0".
"""

from ._engine import DOWN, LEFT, RIGHT, UP
from ._environment import Environment, Outcome, State
from ._maps import load
from ._values import show

__all__ = ["DOWN", "LEFT", "RIGHT", "UP", "Environment", "Outcome", "State", "load", "show"]

try:
    from gymnasium import register as _register
except ImportError:
    pass
else:
    _register("Mazewright-v0", entry_point="mazewright._gymnasium:MazewrightEnv",
              vector_entry_point="mazewright._vector:MazewrightVectorEnv")

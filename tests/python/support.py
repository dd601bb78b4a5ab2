"""What the Python package's tests share."""

import copy
import pickle
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import gymnasium

ID = "mazewright:Mazewright-v0"
LAKE = "builtin:frozen-lake"
LEVEL = "mazewright level 1\n\n"
# Two cells of floor hold the key b and a gem, so there are four sets of held things.
NO_LEFT_KING = "mazewright level 2\nmovement: king, no-left, distance\n\n...\nS..\n..E\n"
KEY_AND_GEM = LEVEL + "bS*\n#B#\n#E#\n"

Copied = TypeVar("Copied")


def make(**arguments: Any) -> Any:
    return gymnasium.make(ID, **arguments).unwrapped


def copies_of(original: Copied) -> Iterator[Copied]:
    yield copy.copy(original)
    yield copy.deepcopy(original)
    for protocol in (0, pickle.HIGHEST_PROTOCOL):
        yield pickle.loads(pickle.dumps(original, protocol))


def scratch_folder(test: unittest.TestCase) -> Path:
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    return Path(folder.name)


def write_program(folder: Path, code: str) -> Path:
    """A stand-in for the window."""
    path = folder / "mazewright"
    path.write_text(f"#!{sys.executable}\nimport shutil, sys, time\n{code}\n")
    path.chmod(0o755)
    return path

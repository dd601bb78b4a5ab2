"""Finds a map's text. The engine reads and judges it."""

import os

from . import _engine

Map = str | os.PathLike[str]

BUILTIN = "builtin:"
DEFAULT_MAP = "builtin:treasure-original"
MAX_CHARACTERS = 1 << 26  # well over the largest map, of 5,000 cells a side


def load(source: Map) -> str:
    """The text of "builtin:NAME", or of a file in Mazewright's own format."""
    if isinstance(source, str) and source.startswith(BUILTIN):
        text = _engine.builtin_text(source.removeprefix(BUILTIN))
        if text is None:
            raise ValueError(f"there is no built-in map {source!r}; `mazewright --help` names them")
        return text
    path = os.fspath(source)
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise ValueError(f"{path!r} is not UTF-8 text; save it as that, or use `mazewright convert`") from None
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"{path!r} is too large to be a map")
    return text


def world_of(map: Map, rules: str | None) -> _engine.World:
    """Takes a map's text, or whatever `load` does."""
    if not isinstance(map, (str, os.PathLike)):
        raise ValueError(f"a map is its text, a path or 'builtin:NAME', not a value of type {type(map).__name__}")
    if not isinstance(map, str) or map.startswith(BUILTIN) or os.path.isfile(map):
        return _engine.World(load(map), rules)
    # One line is either a map of a single row, which has no pieces, or a mistyped path.
    if len(map.splitlines()) == 1 and map.strip("#.SE \t\r\n\ufeff") and not map.endswith("\n"):
        raise ValueError(f"there is no file {map[:200]!r}, and as a map it has symbols other than # . S E")
    return _engine.World(map, rules)

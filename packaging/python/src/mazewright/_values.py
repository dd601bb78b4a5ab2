"""Shows what an agent has learnt in Mazewright's window."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
import warnings
from pathlib import Path

import numpy
from numpy.typing import ArrayLike, NDArray

from ._maps import Map, world_of

SECONDS_TO_FAIL = 1.0


def show(map: Map, q: ArrayLike, returns: ArrayLike = (), *, rules: str | None = None,
         path: str | os.PathLike[str] | None = None) -> Path:
    """Writes a values file, opens the window on it, and gives the file's path without waiting for the window to close.

    `q` has a row for each state's number with a value for each action, and `returns` a number for each episode. The
    file is a new one in the temporary folder unless `path` is given. The program is $MAZEWRIGHT_PROGRAM, or else
    `mazewright` on the PATH. If it does not start, a warning says why and where the file is.
    """
    world = world_of(map, rules)
    table, totals = finite_numbers("q", q), finite_numbers("returns", returns)
    shape = (world.states, len(world.actions))
    if table.shape != shape:
        raise ValueError(f"q needs a value for each state of the map and each action: shape {shape}, not {table.shape}")
    if totals.ndim != 1:
        raise ValueError(f"returns needs one number for each episode, not shape {totals.shape}")
    version = 1 if len(world.actions) == 4 and world.headings == 1 else 2
    values = {"version": version, "map": world.symbols(), "q": table.tolist(), "returns": totals.tolist()}
    if movement := world.movement():
        values |= {"movement": movement, "actions": world.actions}
    if chosen := world.chosen_rules():
        values["rules"] = chosen

    if path is None:
        descriptor, path = tempfile.mkstemp(prefix="mazewright-values-", suffix=".json")
        os.close(descriptor)
    file = Path(path).absolute()
    file.write_text(json.dumps(values) + "\n", encoding="utf-8")
    if trouble := open_window(file):
        warnings.warn(f"The values are in {file}, but the window did not open: {trouble}", RuntimeWarning, stacklevel=2)
    return file


def finite_numbers(name: str, given: ArrayLike) -> NDArray[numpy.float64]:
    try:
        numbers = numpy.asarray(given, dtype=numpy.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} is not an array of numbers: {error}") from None
    if len(faults := numpy.argwhere(~numpy.isfinite(numbers))):
        raise ValueError(f"{name}{faults[0].tolist()} is {numbers[tuple(faults[0])]}, and must be a finite number")
    return numbers


def open_window(file: Path) -> str | None:
    """Gives the reason if it fails."""
    name = os.environ.get("MAZEWRIGHT_PROGRAM") or "mazewright"
    program = shutil.which(name)
    if program is None:
        return f"there is no program {name!r}. Install Mazewright, or set MAZEWRIGHT_PROGRAM to its path."
    # The window outlives the script, so it must not hold the script's pipes or get its Ctrl+C.
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        window = subprocess.Popen([program, file], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors,
                                  start_new_session=True)
        try:
            status = window.wait(SECONDS_TO_FAIL)
        except subprocess.TimeoutExpired:
            threading.Thread(target=window.wait, daemon=True).start()
            return None
        errors.seek(0)
        return (errors.read().strip() or f"it ended with status {status}") if status else None

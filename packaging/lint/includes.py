"""Compiles each C++ file alone, for its syntax only, and so finds an include that a unity build hides.

Usage: includes.py FOLDER, where the folder has a compile_commands.json without precompiled headers.
It leaves the command for each single file in FOLDER/sources, for other linters.

Most of the time would go into parsing the same headers for each of several hundred files. So the headers that
save the most are precompiled, and a file gets the largest of them that it includes anyway.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

COMPILER = ["clang++-19", "-w"]
# Only these are considered: the project's own headers, and the few of Qt's that most files include.
WORTH_TRYING = re.compile(r"/(core|editor|app|tests)/.*\.h$|/(qwidget|qtest|qimage|qcoreapplication|qstring)\.h$")
# Precompiling a header takes about as long as parsing it so many times.
COST_OF_PRECOMPILING = 3


@dataclass(frozen=True)
class Unit:
    """A source file or a header, and how to compile it."""

    path: Path
    flags: tuple[str, ...]


def run(arguments: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(COMPILER + arguments, capture_output=True, text=True, check=False)


def read_sources(folder: Path) -> list[Unit]:
    """The files that are compiled, less those that are generated. A unity file stands for those in it."""
    sources = []
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        if re.search("_autogen/|/qrc_|/cmake_pch", str(path)):
            continue
        words = shlex.split(entry["command"])
        # A precompiled header suits only files that are optimised as it was, and the syntax does not depend on that.
        flags = tuple(word for word in words[1:words.index("-o")] if not word.startswith(("-O", "-fno-math-errno")))
        members = re.findall('#include "(.*)"', path.read_text()) if path.parent.name == "Unity" else [path]
        sources += [Unit(Path(member), flags) for member in members if "/qrc_" not in str(member)]
    return sources


def scan(folder: Path, units: list[Unit]) -> dict[Unit, set[str]]:
    """Every file that each unit includes, directly or not. The units' commands are left in the folder."""
    folder.mkdir(exist_ok=True)
    database = folder / "compile_commands.json"
    # The answers come in any order, and a header can be asked about twice, so each unit's output is its number.
    database.write_text(json.dumps([
        {"directory": str(folder), "file": str(unit.path),
         "arguments": [*COMPILER, *unit.flags, "-x", "c++", "-c", str(unit.path), "-o", str(number)]}
        for number, unit in enumerate(units)]))
    output = subprocess.check_output(
        ["clang-scan-deps-19", "-format", "experimental-full", "-compilation-database", str(database)])
    included = {}
    for found in json.loads(output)["translation-units"]:
        command = found["commands"][0]
        words = command["command-line"]
        included[int(words[words.index("-o") + 1])] = set(command["file-deps"])
    return {unit: included[number] for number, unit in enumerate(units)}


@cache
def size_of(path: str) -> int:
    return os.path.getsize(path)


def choose_headers(folder: Path, sources: list[Unit]) -> dict[Unit, Unit]:
    """The header to precompile for each source that gets one. The time to parse a file is taken to be its size."""
    # Qt Test declares more to a program that has widgets, so those programs get headers of their own.
    groups: dict[tuple[str, bool], list[Unit]] = {}
    for source, included in scan(folder / "sources", sources).items():
        for path in filter(WORTH_TRYING.search, sorted(included)):
            groups.setdefault((path, "-DQT_WIDGETS_LIB" in source.flags), []).append(source)
    # The other files only add definitions and folders to the flags of the one that has the fewest.
    users = {Unit(Path(path), min((user.flags for user in group), key=len)): group
             for (path, _), group in groups.items()}
    sizes = {header: sum(map(size_of, included))
             for header, included in scan(folder / "headers", list(users)).items()}
    chosen: dict[Unit, Unit] = {}

    def saving(source: Unit, header: Unit) -> int:
        return max(0, sizes[header] - (sizes[chosen[source]] if source in chosen else 0))

    def gain(header: Unit) -> int:
        return sum(saving(user, header) for user in users[header]) - COST_OF_PRECOMPILING * sizes[header]

    while gain(best := max(users, key=gain)) > 0:
        chosen |= {user: best for user in users[best] if saving(user, best) > 0}
    return chosen


def precompile(header: Unit, result: Path) -> None:
    # A header that is compiled itself ignores its `#pragma once`, so it is included from another.
    wrapper = result.with_suffix(".h")
    wrapper.write_text(f'#include "{header.path}"\n')
    made = run([*header.flags, "-x", "c++-header", "-fpch-instantiate-templates", str(wrapper), "-o", str(result)])
    if made.returncode != 0:
        sys.exit(made.stderr)


def main(folder: Path) -> int:
    sources = read_sources(folder)
    chosen = choose_headers(folder, sources)
    precompiled = {header: folder / f"{number}.pch" for number, header in enumerate(set(chosen.values()))}

    def check(source: Unit) -> subprocess.CompletedProcess[str]:
        shortcut = ["-include-pch", str(precompiled[chosen[source]])] if source in chosen else []
        return run([*source.flags, *shortcut, "-fsyntax-only", str(source.path)])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(precompile, precompiled.keys(), precompiled.values()))
        failures = [result.stderr for result in pool.map(check, sources) if result.returncode != 0]
    print(*failures, sep="", end="", file=sys.stderr)
    print(f"{len(sources) - len(failures)} of {len(sources)} files compile alone")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))

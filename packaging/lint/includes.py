"""Compiles each C++ file alone, for its syntax only, and so finds an include that a unity build hides.

Usage: includes.py FOLDER, where the folder has a compile_commands.json without precompiled headers.

Most of the time would go into parsing the same Qt headers for each of several hundred files. So a few sets of
them are precompiled, and a file gets the largest set of which it includes every header anyway.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

COMPILER = ["clang++-19", "-w"]
# The largest come first.
HEADER_SETS = [["QWidget"], ["QImage", "QObject"], ["QTest"], ["QObject"], ["QImage"], ["QString"]]


@dataclass(frozen=True)
class Source:
    path: Path
    flags: list[str]


def run(arguments: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(COMPILER + arguments, capture_output=True, text=True, check=False)


def read_sources(folder: Path) -> list[Source]:
    """The files that are compiled, less those that are generated. A unity file stands for those in it."""
    sources = []
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        if re.search("_autogen/|/qrc_|/cmake_pch", str(path)):
            continue
        words = shlex.split(entry["command"])
        flags = [word for word in words[1:words.index("-o")] if not word.startswith("-O")]
        members = re.findall('#include "(.*)"', path.read_text()) if path.parent.name == "Unity" else [path]
        sources += [Source(Path(member), flags) for member in members if "/qrc_" not in str(member)]
    return sources


def header_set_for(source: Source) -> list[str]:
    included = {Path(word).name for word in run([*source.flags, "-M", str(source.path)]).stdout.split()}
    for headers in HEADER_SETS:
        if all(name.lower() + ".h" in included for name in headers):
            return headers
    return []


def precompile(folder: Path, headers: list[str], flags: list[str]) -> Path:
    header = folder / ("_".join(headers) + ".h")
    header.write_text("".join(f"#include <{name}>\n" for name in headers))
    result = header.with_suffix(".pch")
    made = run([*flags, "-x", "c++-header", "-fpch-instantiate-templates", str(header), "-o", str(result)])
    if made.returncode != 0:
        sys.exit(made.stderr)
    return result


def main(folder: Path) -> int:
    sources = read_sources(folder)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        header_sets = list(pool.map(header_set_for, sources))
        commands = [[*source.flags, "-fsyntax-only", str(source.path)] for source in sources]
        for headers in HEADER_SETS:
            users = [index for index, chosen in enumerate(header_sets) if chosen == headers]
            if users:
                # The other files only add definitions and folders to those of the file that has the fewest.
                precompiled = precompile(folder, headers, min((sources[index].flags for index in users), key=len))
                for index in users:
                    commands[index] += ["-include-pch", str(precompiled)]
        failures = [result.stderr for result in pool.map(run, commands) if result.returncode != 0]
    print(*failures, sep="", end="", file=sys.stderr)
    print(f"{len(sources) - len(failures)} of {len(sources)} files compile alone")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

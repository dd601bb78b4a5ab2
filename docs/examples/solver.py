"""Plays a maze for Mazewright: mazewright run MAP -- python3 solver.py"""

import json
import sys
from collections import deque

Cell = tuple[int, int]

DELTAS = {"left": (0, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}


def plan(rows: list[str], goal: Cell) -> dict[Cell, str]:
    """Searches outwards from the goal. Gives each cell its way there."""
    ways = {goal: ""}
    queue = deque([goal])
    while queue:
        row, col = queue.popleft()
        for action, (down, right) in DELTAS.items():
            r, c = row - down, col - right  # positions count from 1
            inside = 1 <= r <= len(rows) and 1 <= c <= len(rows[0])
            if inside and rows[r - 1][c - 1] != "#" and (r, c) not in ways:
                ways[r, c] = action
                queue.append((r, c))
    return ways


def main() -> None:
    ways: dict[Cell, str] = {}
    for line in sys.stdin:
        turn = json.loads(line)
        if "outcome" in turn:  # the last line needs no answer; with --episodes another game follows
            continue
        if "map" in turn:
            ways = plan(turn["map"], (turn["exit"][0], turn["exit"][1]))
            print(f"{len(ways)} cells lead to the exit", file=sys.stderr)
        row, col = turn["position"]
        print(ways[row, col], flush=True)


if __name__ == "__main__":
    main()

# Breadth-first search
from collections import deque

from fox import *

# For each cell that has been found, the steps that lead there.
routes: "dict[tuple[int, int], list[str]]" = {position(): []}
waiting = deque([position()])

while waiting:
    cell = waiting.popleft()  # Try pop() for depth first.
    if cell == exit_position():
        break
    mark(cell, len(routes[cell]))
    for step, after in neighbours(cell):
        if after not in routes:
            routes[after] = routes[cell] + [step]
            waiting.append(after)

for step in routes[exit_position()]:
    go(step)

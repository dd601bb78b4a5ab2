# Breadth-first search
from fox import *

# The steps to each cell found so far.
routes = {position(): ""}
waiting = [position()]

while waiting:
    cell = waiting.pop(0)  # the oldest
    if cell == exit_position():
        break
    mark(cell, len(routes[cell].split()))
    for step, after in neighbours(cell):
        if after not in routes:
            routes[after] = routes[cell] + " " + step
            waiting.append(after)

for step in routes[exit_position()].split():
    go(step)
# With pop(-1) it searches depth first.

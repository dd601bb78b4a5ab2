"""The training loop of the Treasure Hunt course project, with a table for its network: python3 treasure_hunt.py"""

import random
from collections import defaultdict

import mazewright

EXPLORATION, DISCOUNT, RATE = 0.1, 0.95, 0.1

maze = mazewright.Environment(mazewright.load("builtin:treasure-original"), rules="treasure")
cells = [(row, col) for row in range(maze.rows) for col in range(maze.cols)]
free_cells = [cell for cell in cells[:-1] if maze.can_stand_on(cell)]  # the last cell is the exit
model: dict[bytes, list[float]] = defaultdict(lambda: [0.0] * 4)  # from an observation to the actions' values


def play(start: tuple[int, int], learning: bool) -> bool:
    """Whether the pirate finds the treasure."""
    maze.reset(start)
    while True:
        values, actions = model[maze.observe().tobytes()], maze.valid_actions()
        explores = learning and random.random() < EXPLORATION
        action = random.choice(actions) if explores else max(actions, key=lambda a: values[a])
        observation, reward, status, state, total = maze.act(action)
        if learning:
            future = 0.0 if status == "win" else max(model[observation.tobytes()][a] for a in maze.valid_actions())
            values[action] += RATE * (reward + DISCOUNT * future - values[action])
        if status != "not_over":
            return status == "win"


random.seed(0)
for epoch in range(1, 15_001):
    play(random.choice(free_cells), learning=True)
    if epoch % 50 == 0 and all(play(cell, learning=False) for cell in free_cells):
        print(f"After {epoch} epochs, the pirate wins from all {len(free_cells)} cells")
        break
else:
    raise SystemExit("The pirate still loses from some cell")

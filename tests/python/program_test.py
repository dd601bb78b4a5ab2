"""The package against the command line."""

import json
import os
import random
import shutil
import subprocess
import unittest
from importlib import metadata

from support import make

from mazewright import Environment

PROGRAM = shutil.which(os.environ.get("MAZEWRIGHT_PROGRAM", "mazewright")) or ""


@unittest.skipUnless(PROGRAM, "the program has not been built")
class ProgramTest(unittest.TestCase):
    def test_the_versions_agree(self) -> None:
        printed = subprocess.check_output([PROGRAM, "--version"], text=True)
        self.assertIn(metadata.version("mazewright"), printed.split())

    def test_a_seeded_game_has_the_turns_of_play(self) -> None:
        chance, slips = random.Random(1), 0
        for map, rules in (("builtin:frozen-lake", "frozenlake"), ("builtin:gridworld-4x3", "gridworld"),
                           ("builtin:cliff", "cliff,slip=0.3"), ("builtin:treasure-original", "treasure,slip=1/3"),
                           ("builtin:12-nine-courts", "notebook,slip=0.1")):
            for seed in (0, 7, chance.getrandbits(62)):
                with self.subTest(map=map, seed=seed):
                    route = chance.choices(range(4), k=100)
                    played = subprocess.run([PROGRAM, "play", map, "--rules", rules, "--seed", str(seed), "--json",
                                             "--moves", "".join(str(action) for action in route)], capture_output=True)
                    maze, env = Environment(map, rules, seed), make(map=map, rules=rules)
                    env.reset(seed=seed)
                    for action, turn in zip(route, json.loads(played.stdout)["turns"]):
                        _, reward, status, (row, col, mode), total = maze.act(action)
                        ours = {"position": [row + 1, col + 1], "mode": mode, "reward": reward, "status": status,
                                "total": total, "valid_actions": maze.valid_actions()}
                        self.assertEqual(ours, {key: turn[key] for key in ours})
                        state, reward, *_ = env.step(action)
                        self.assertEqual((state % (maze.rows * maze.cols), reward),
                                         (row * maze.cols + col, turn["reward"]))
                        slips += turn["applied"] != turn["action"]
        self.assertGreater(slips, 100)

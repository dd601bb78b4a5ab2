"""What deep learners need: planes, a limited sight, new mazes, frames and a generator of their own."""

import copy
import os
import subprocess
import unittest
import warnings
from typing import Any

import gymnasium
import numpy
from gymnasium.utils.env_checker import check_env
from support import ID, KEY_AND_GEM, LAKE, LEVEL, copies_of, make

from mazewright import DOWN, LEFT, PLANES, RIGHT, UP

WILSON = {"kind": "wilson", "size": "9x11"}
# The chaser is walled in, so that the level can be won.
EVERY_PIECE = """mazewright level 2

SE.$_&#M
*!=-%O##
~:<^>v..
abcdABCD
11223344
55667788
99......
"""


def cells_in(planes: Any) -> dict[str, list[list[int]]]:
    return {name: numpy.argwhere(plane).tolist() for name, plane in zip(PLANES, planes, strict=True) if plane.any()}


class PlanesTest(unittest.TestCase):
    def test_each_piece_has_a_plane(self) -> None:
        planes = make(map=EVERY_PIECE, observation="planes").reset()[0]
        cells = cells_in(planes)
        self.assertEqual((list(cells), set(planes.flat)), (list(PLANES), {0, 1}))
        self.assertEqual([cells[name] for name in ("player", "exit", "crate", "pad", "door B", "one-way up")],
                         [[[0, 0]], [[0, 1]], [[0, 3], [0, 5]], [[0, 4], [0, 5]], [[3, 5]], [[2, 3]]])

    def test_they_show_the_board_as_it_is_now(self) -> None:
        env = make(map=KEY_AND_GEM, observation="planes")
        self.assertEqual(list(cells_in(env.reset()[0])), ["player", "exit", "wall", "key b", "door B", "gem"])
        self.assertEqual(list(cells_in(env.step(LEFT)[0])), ["player", "exit", "wall", "gem"])
        env = make(map="mazewright level 2\n\nS$O%!=E\n", observation="planes")
        env.reset()
        after = [env.step(RIGHT)[0] for _ in range(4)][-1]
        self.assertEqual(cells_in(after), {"player": [[0, 4]], "exit": [[0, 6]], "pit": [[0, 3]], "switch": [[0, 4]],
                                           "open bars": [[0, 5]]})

    def test_sight_is_a_window_with_wall_beyond_the_edge(self) -> None:
        whole, near = make(map=LAKE, observation="planes"), make(map=LAKE, sight=2)
        whole.reset(seed=4)
        near.reset(seed=4)
        for action in (DOWN, RIGHT, UP, RIGHT):
            planes, window = whole.step(action)[0], near.step(action)[0]
            padded = numpy.pad(planes, ((0, 0), (2, 2), (2, 2)))
            padded[PLANES.index("wall")] = numpy.pad(planes[PLANES.index("wall")], 2, constant_values=1)
            row, col = cells_in(planes)["player"][0]
            self.assertEqual(window.tolist(), padded[:, row:row + 5, col:col + 5].tolist())

    def test_sight_wraps_as_the_movement_does(self) -> None:
        window = make(map="mazewright level 2\nmovement: walk, wrap\n\nS.#E\n....\n....\n", sight=1).reset()[0]
        self.assertEqual(cells_in(window), {"player": [[1, 1]], "exit": [[1, 0]]})

    def test_a_levels_own_sight_is_the_default(self) -> None:
        level = "mazewright level 1\nsight: 2\n\nS.E\n"
        shapes = [make(map=level, observation="planes", **more).observation_space.shape for more in ({}, {"sight": 1})]
        self.assertEqual(shapes, [(len(PLANES), 5, 5), (len(PLANES), 3, 3)])
        self.assertEqual(make(map=level).observation_space, gymnasium.spaces.Discrete(3))


class GenerateTest(unittest.TestCase):
    def test_every_kind_passes_check_env(self) -> None:
        for kind in ("treasure", "backtracker", "prim", "wilson", "keys", "ice"):
            with self.subTest(kind), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(make(generate={"kind": kind}, sight=2))

    def test_each_episode_has_a_new_maze_that_the_seed_decides(self) -> None:
        def mazes(env: Any) -> list[bytes]:
            return [env.reset(seed=seed)[0].tobytes() for seed in (5, None, None, None)]

        first = mazes(make(generate=WILSON))
        self.assertEqual(len(set(first)), 4)
        self.assertEqual(mazes(make(generate={"kind": "wilson", "size": (9, 11)})), first)

    @unittest.skipUnless(os.path.isfile(os.environ.get("MAZEWRIGHT_PROGRAM", "")), "the program has not been built")
    def test_a_seed_gives_the_programs_maze(self) -> None:
        command = [os.environ["MAZEWRIGHT_PROGRAM"], *"generate --kind prim --size 10x13 --loops 30 --seed 7".split()]
        env = make(generate={"kind": "prim", "size": "10×13", "loops": 30}, render_mode="ansi")
        env.reset(seed=7)
        self.assertEqual(env.render().replace("@", "S"), subprocess.check_output(command, text=True))

    def test_a_copy_keeps_its_maze(self) -> None:
        env = make(generate={"kind": "keys"}, render_mode="ansi")
        env.np_random = numpy.random.default_rng(1)
        env.reset()
        env.step(RIGHT)
        env.step(DOWN)
        self.assertEqual([twin.render() for twin in copies_of(env)], [env.render()] * 4)

    def test_what_is_not_understood_is_named(self) -> None:
        cases: list[tuple[dict[str, Any], str]] = [
            ({"generate": WILSON, "map": LAKE}, "not both"), ({"generate": "wilson"}, "a dict such as"),
            ({"generate": {"kind": "wilsn"}}, "'wilsn'.*wilson"), ({"generate": {"sise": 9}}, "no option 'sise'"),
            ({"generate": {"size": "9 by 9"}}, "'9x11'"), ({"generate": {"size": 2}}, "from 3 to 512"),
            ({"generate": {"size": 10**12}}, "as large as"), ({"generate": {"loops": 5}}, "takes no loops"),
            ({"generate": WILSON, "observation": "state"}, "'planes'"), ({"sight": 0}, "from 1 to 99"),
            ({"sight": 2.5}, "whole number"), ({"sight": 2, "observation": "grid"}, "goes with")]
        for arguments, cause in cases:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                make(**arguments)
        for env in (make(), gymnasium.make_vec(ID, 2)):
            with self.assertRaisesRegex(ValueError, "reset has no option 'start'"):
                env.reset(options={"start": (1, 1)})


class FramesTest(unittest.TestCase):
    def test_each_symbol_has_a_look_of_its_own(self) -> None:
        env = make(map=EVERY_PIECE, observation="planes", render_mode="rgb_array")
        env.reset()
        frame, rows = env.render(), EVERY_PIECE.split()[3:]
        side = len(frame) // len(rows)
        self.assertEqual((frame.dtype, frame.shape), (numpy.uint8, (7 * side, 8 * side, 3)))
        looks = {symbol: frame[row * side:(row + 1) * side, col * side:(col + 1) * side].tobytes()
                 for row, symbols in enumerate(rows) for col, symbol in enumerate(symbols)}
        self.assertEqual(len(set(looks.values())), len(looks))

    def test_a_frame_follows_the_game_and_has_even_sides(self) -> None:
        for map in (LEVEL + "S~.E", "S" + "." * 999 + "E"):
            env = make(map=map, render_mode="rgb_array")
            env.reset()
            before = env.render()
            env.step(RIGHT)
            self.assertEqual((before.shape[0] % 2, before.shape[1] % 2), (0, 0))
            self.assertTrue((before != env.render()).any())


class GeneratorTest(unittest.TestCase):
    def test_a_generator_that_is_set_decides_the_slips(self) -> None:
        def walk(env: Any, seed: int, action: Any) -> str:
            twin = copy.deepcopy(env)
            twin.np_random = numpy.random.default_rng(seed)
            return str([twin.step(action)[0] for _ in range(30)])

        arguments: dict[str, Any] = {"map": "builtin:cliff", "rules": "cliff,slip=0.5"}
        for env, action in ((make(**arguments), UP), (gymnasium.make_vec(ID, 2, **arguments), [UP, UP])):
            env.reset(seed=1)
            self.assertEqual(walk(env, 1, action), walk(env, 1, action))
            self.assertNotEqual(walk(env, 1, action), walk(env, 2, action))

    def test_a_seed_takes_over_again(self) -> None:
        used, fresh = make(map=LAKE), make(map=LAKE)
        used.np_random = numpy.random.default_rng(1)
        used.reset(seed=used.np_random_seed)
        games = [[env.reset(seed=3)] + [env.step(UP) for _ in range(30)] for env in (used, fresh)]
        self.assertEqual(games[0], games[1])

    def test_np_random_seed_plays_the_same_episodes_again(self) -> None:
        for env in (make(generate=WILSON), gymnasium.make_vec(ID, 3, generate=WILSON)):
            first = [env.reset()[0].tobytes() for _ in range(3)]
            self.assertEqual([env.reset(seed=seed)[0].tobytes() for seed in (env.np_random_seed, None, None)], first)
            env.reset(seed=gymnasium.make("FrozenLake-v1").np_random_seed)

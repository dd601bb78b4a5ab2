"""Environment and load."""

import subprocess
import sys
import unittest
from typing import Any

import numpy
from support import KEY_AND_GEM, LAKE, LEVEL, NO_LEFT_KING, copies_of, scratch_folder

import mazewright
from mazewright import DOWN, LEFT, RIGHT, UP, Environment


def walk(maze: Environment, turns: int = 30) -> list[Any]:
    return [maze.act(turn * 7 % 11 % 4)[1:] for turn in range(turns)]


class EnvironmentTest(unittest.TestCase):
    def test_a_game_under_the_treasure_rules(self) -> None:
        maze = Environment("S#\n.E\n")
        self.assertEqual((LEFT, UP, RIGHT, DOWN), (0, 1, 2, 3))
        self.assertEqual((maze.rows, maze.cols, maze.state), (2, 2, (0, 0, "start")))
        self.assertEqual(maze.act(RIGHT)[1:], (-0.75, "not_over", (0, 0, "invalid"), -0.75))
        moved = maze.act(numpy.int8(DOWN))
        self.assertEqual(moved[1:], (-0.04, "not_over", (1, 0, "valid"), -0.79))
        self.assertEqual((moved.observation.tolist(), moved.observation.dtype), ([1, 0, 0.5, 1], numpy.float32))
        self.assertEqual(maze.act(RIGHT)[1:], (1, "win", (1, 1, "valid"), 0.21))
        self.assertEqual(maze.act(LEFT)[1:], (0, "win", (1, 1, "valid"), 0.21))
        self.assertEqual(maze.reset().tolist(), [0.5, 0, 1, 1])
        self.assertEqual(moved.observation.tolist(), [1, 0, 0.5, 1])

    def test_questions_go_by_what_is_held(self) -> None:
        maze = Environment(KEY_AND_GEM)
        self.assertEqual((maze.can_stand_on((1, 1)), maze.valid_actions()), (False, [LEFT, RIGHT]))
        maze.act(LEFT)
        self.assertEqual((maze.can_stand_on((1, 1)), maze.valid_actions((0, 1))), (True, [LEFT, RIGHT, DOWN]))
        self.assertEqual((maze.can_stand_on((-1, 0)), maze.valid_actions((9, 9))), (False, []))

    def test_a_movement_has_its_own_actions_and_survives_copying(self) -> None:
        maze = Environment(NO_LEFT_KING)
        self.assertEqual(list(maze.actions), ["L", "U", "R", "D", "UL", "UR", "DR", "DL"])
        self.assertEqual(maze.act(5).reward, -0.06)
        for copy in copies_of(maze):
            self.assertEqual(copy.valid_actions(), [RIGHT, DOWN, 6])
        with self.assertRaisesRegex(ValueError, "from 0 to 7"):
            maze.act(8)

    def test_reset_to_a_cell(self) -> None:
        maze = Environment("S#\n.E\n")
        maze.reset((1, 0))
        for cell in ((0, 1), (1, 1), (-1, 0), (0, 2)):
            with self.assertRaisesRegex(ValueError, "no game starts on"):
                maze.reset(cell)
        self.assertEqual(maze.state, (1, 0, "start"))

    def test_the_default_rules_are_a_levels_own_if_they_have_rewards(self) -> None:
        for header, reward in (("rules: cliff\n", -1), ("rules: classic\n", -0.04), ("", -0.04)):
            self.assertEqual(Environment(f"mazewright level 1\n{header}\nS.E").act(RIGHT).reward, reward)
        self.assertEqual(Environment("builtin:cliff", "gridworld,slip=0,move=-0.2").act(UP).reward, -0.2)

    def test_each_game_takes_the_next_seed(self) -> None:
        maze, other = (Environment("builtin:cliff", "cliff,slip=0.5", seed) for seed in (5, 6))
        first = walk(maze)
        maze.reset()
        second = walk(maze)
        self.assertNotEqual(second, first)
        self.assertEqual(second, walk(other))
        maze.reset(seed=5)
        self.assertEqual(walk(maze), first)

    def test_a_copy_plays_on_by_itself(self) -> None:
        maze = Environment(LEVEL + "......\n.S*...\n.....E\n", "treasure,slip=0.3", seed=2**64 - 1)
        walk(maze, 7)
        games = [walk(twin) for twin in copies_of(maze)]
        self.assertEqual(games, [walk(maze)] * 4)

    def test_bad_arguments_are_named(self) -> None:
        cases: list[tuple[Any, ...]] = [
            (r"unreachable-exit at \(1, 3\), counting from 1", "S#E"), ("empty", ""), ("no-exit", "S.\n.."),
            (r"unknown-symbol at \(2, 1\)", "S.\néE"), ("ragged-row", "S..\n...\n.E"),
            ("too-large", "S" + "." * 5000 + "E"), ("newer", "mazewright level 3\nSE"),
            ("no file 'mine.maze'", "mine.maze"), ("no built-in map 'builtin:lake'", "builtin:lake"),
            ("type list", ["SE"]), ("no rulebook called chess", "SE", "chess"), ("slip=2", "SE", "cliff,slip=2"),
            ("seed .* not -1", "SE", None, -1), ("seed .* not 0.5", "SE", None, 0.5)]
        for cause, *arguments in cases:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                Environment(*arguments)

    def test_a_bad_action_takes_no_turn(self) -> None:
        maze = Environment("SE")
        actions: list[Any] = [4, -1, 2**70, 2.0, "right", None, numpy.array([2, 2])]
        for action in actions:
            with self.subTest(action), self.assertRaisesRegex(ValueError, r"an action is 0 \(LEFT\).* not "):
                maze.act(action)
        self.assertEqual(maze.state.mode, "start")

    def test_files_as_people_save_them(self) -> None:
        path = scratch_folder(self) / "my maze.txt"
        for content in (b"S#\n.E", b"\xef\xbb\xbfS#\r\n.E\r\n", b"\nS# \r.E\t\r\r"):
            path.write_bytes(content)
            for source in (path, str(path), mazewright.load(path)):
                self.assertEqual(Environment(source).observe().tolist(), [0.5, 0, 1, 1])
        path.write_text("S#\n.E", encoding="utf-16")
        with self.assertRaisesRegex(ValueError, "my maze.txt.* is not UTF-8"):
            mazewright.load(path)
        with self.assertRaises(FileNotFoundError):
            mazewright.load(path.with_name("other"))

    def test_the_built_in_maps(self) -> None:
        self.assertTrue(mazewright.load(LAKE).endswith("\n\nS...\n.O.O\n...O\nO..E\n"))
        self.assertEqual(mazewright.load("builtin:01-first-steps").splitlines()[1], "#S....###")

    def test_gymnasium_is_optional(self) -> None:
        code = ("import sys; sys.modules['gymnasium'] = None\n"
                "import mazewright; print(mazewright.Environment('SE').act(2).status)")
        self.assertEqual(subprocess.check_output([sys.executable, "-c", code], text=True), "win\n")

"""One game through Gymnasium."""

import unittest
import warnings
from collections import Counter
from typing import Any

import gymnasium
from gymnasium.utils.env_checker import check_env
from support import ID, KEY_AND_GEM, LAKE, LEVEL, NO_LEFT_KING, copies_of, make

from mazewright import DOWN, LEFT, RIGHT, UP, Environment


def summed(outcomes: list[tuple[float, int, float, bool]]) -> dict[tuple[Any, ...], float]:
    chances: dict[tuple[Any, ...], float] = {}
    for chance, *result in outcomes:
        chances[tuple(result)] = chances.get(tuple(result), 0) + chance
    return {result: round(chance, 9) for result, chance in chances.items()}


class GymnasiumTest(unittest.TestCase):
    def test_check_env_has_no_complaint(self) -> None:
        for observation in ("state", "grid", "planes"):
            for map in (LAKE, KEY_AND_GEM, "builtin:treasure-original", NO_LEFT_KING):
                with self.subTest(observation=observation, map=map), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    check_env(make(map=map, observation=observation))

    def test_a_board_that_changes_has_a_grid_but_no_numbered_states(self) -> None:
        level = "mazewright level 2\n\nS$O!=E\n######\n.....M\n"
        with self.assertRaisesRegex(ValueError, "'state'.*crates"):
            make(map=level)
        env = make(map=level, observation="grid", render_mode="ansi")
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env)
        with self.assertRaisesRegex(ValueError, "P and"):
            env.P
        self.assertEqual((env.action_space.n, list(env.reset()[0][:6])), (5, [0.5, 0, 1, 1, 0, 1]))
        for action in (4, RIGHT, RIGHT, RIGHT):
            env.step(action)
        for copied in copies_of(env):
            self.assertEqual(copied.render(), "S..@-E\n######\n...M..\n")
            self.assertEqual([copied.step(RIGHT)[2] for _ in range(2)], [False, True])

    def test_a_heading_multiplies_the_states(self) -> None:
        env = make(map=NO_LEFT_KING)
        self.assertEqual((env.action_space.n, env.observation_space.n, env.reset()[0]), (8, 81, 3))
        self.assertEqual(env.step(RIGHT)[0], 3 * 9 + 4)

    def test_a_state_counts_keys_and_then_gems(self) -> None:
        env = make(map=KEY_AND_GEM, render_mode="ansi")
        self.assertEqual((env.observation_space.n, env.reset(), env.render()), (36, (1, {}), "b@*\n#B#\n#E#\n"))
        self.assertEqual([env.step(action)[0] for action in (LEFT, RIGHT, RIGHT)], [9, 10, 29])
        self.assertEqual(env.render(), ".S@\n#.#\n#E#\n")

    def test_a_seed_and_a_grid_are_those_of_environment(self) -> None:
        env, maze = make(map="builtin:gridworld-4x3", observation="grid"), Environment("builtin:gridworld-4x3", seed=8)
        self.assertEqual(env.reset(seed=8)[0].tolist(), maze.observe().tolist())
        for action in [UP, LEFT] * 20:
            (grid, reward, *_), outcome = env.step(action), maze.act(action)
            self.assertEqual((grid.tolist(), reward), (outcome.observation.tolist(), outcome.reward))

    def test_how_an_episode_ends(self) -> None:
        for rules, actions, ending in (("treasure", [RIGHT], (1, True, False)),
                                       ("gridworld,slip=0", [LEFT], (-1, True, False)),
                                       ("treasure", [UP] * 3, (-0.75, False, True)),
                                       ("cliff", [LEFT] * 30, (-100, False, True))):
            with self.subTest(rules=rules):
                env = make(map=LEVEL + "OSE", rules=rules)
                env.reset()
                *before, last = [env.step(action)[1:4] for action in actions]
                self.assertEqual(last, ending)
                self.assertFalse(any(terminated or truncated for _, terminated, truncated in before))

    def test_the_table_is_frozen_lakes(self) -> None:
        for rules, is_slippery in (("frozenlake", True), ("frozenlake,slip=0", False)):
            ours = make(map=LAKE, rules=rules).P
            theirs = getattr(gymnasium.make("FrozenLake-v1", is_slippery=is_slippery).unwrapped, "P")
            self.assertEqual(list(ours), list(theirs))
            for state in theirs:
                for action, same in enumerate((0, 3, 2, 1)):
                    self.assertEqual(summed(ours[state][action]), summed(theirs[state][same]))

    def test_the_table_has_walls_pieces_and_the_cliff(self) -> None:
        table = make(map=KEY_AND_GEM).P
        self.assertEqual(table[3][UP], [(1, 3, 0, True)])
        self.assertEqual(table[1][DOWN], [(1, 1, -0.75, False)])
        self.assertEqual(table[1][RIGHT], [(1, 20, -0.04, False)])
        self.assertEqual((table[13][DOWN], table[31][DOWN]), ([(1, 16, -0.04, False)], [(1, 34, 1, True)]))
        self.assertEqual(make(map="builtin:cliff").P[25][DOWN], [(1, 36, -100, False)])

    def test_too_large_a_table_is_refused(self) -> None:
        env = make(map="S" + "." * 599 + ("\n" + "." * 600) * 598 + "\nE" + "." * 599)
        with self.assertRaisesRegex(ValueError, "up to 262144 states, and this map has 360000"):
            env.P

    def test_episodes_slip_as_the_table_says(self) -> None:
        env = make(map="builtin:gridworld-4x3")
        env.reset(seed=1)
        arrivals: Counter[int] = Counter()
        for _ in range(10_000):
            arrivals[env.step(UP)[0]] += 1
            env.reset()
        for chance, state, _, _ in env.P[8][UP]:
            self.assertAlmostEqual(arrivals[state] / 10_000, chance, delta=0.015)

    def test_a_copy_plays_on_by_itself(self) -> None:
        def play(env: Any) -> list[Any]:
            return [env.step(UP) if turn != 20 else env.reset() for turn in range(40)]

        env = make(map=LAKE)
        env.reset(seed=3)
        env.step(UP)
        games = [play(twin) for twin in copies_of(env)]
        self.assertEqual(games, [play(env)] * 4)

    def test_a_wrapped_environment_can_be_copied(self) -> None:
        env = gymnasium.make(ID, map="S.E")
        env.reset()
        env.step(RIGHT)
        self.assertEqual([twin.step(RIGHT)[:3] for twin in list(copies_of(env))[1:]], [(2, 1, True)] * 3)

    def test_bad_arguments_are_named(self) -> None:
        with self.assertRaisesRegex(ValueError, "'grid' or 'planes', not 'pixels'"):
            make(observation="pixels")
        with self.assertRaisesRegex(ValueError, "unreachable-exit"):
            make(map="builtin:isolated-exit")
        with self.assertRaisesRegex(ValueError, "not 4"):
            make().step(4)

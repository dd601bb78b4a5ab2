"""make_vec, against Gymnasium's own vector environment over single games."""

import unittest
from typing import Any

import gymnasium
import numpy
from gymnasium.utils.env_checker import data_equivalence
from support import ID, KEY_AND_GEM, LAKE, copies_of

from mazewright import RIGHT, UP

GAMES = 7
PIECES = "mazewright level 1\n\nS~~.:1\n.#O>.#\naA*1.E\n"


def make_vec(games: int = GAMES, **arguments: Any) -> Any:
    return gymnasium.make_vec(ID, games, **arguments)


class VectorTest(unittest.TestCase):
    def assert_same(self, ours: Any, theirs: Any) -> None:
        self.assertTrue(data_equivalence(ours, theirs, exact=True), f"{ours} is not {theirs}")

    def test_it_plays_as_a_sync_vector_env_does(self) -> None:
        random = numpy.random.default_rng(1)
        cases: list[dict[str, Any]] = [
            {"map": LAKE}, {"map": LAKE, "max_episode_steps": 5}, {"map": LAKE, "observation": "grid"},
            {"map": KEY_AND_GEM, "observation": "grid"}, {"map": "builtin:cliff", "rules": "cliff,slip=0.1"},
            {"map": PIECES, "observation": "planes"}, {"generate": {"kind": "keys", "size": 7}, "sight": 2},
            *({"map": PIECES, "rules": rules} for rules in ("treasure,slip=0.2", "notebook", "classic", "cliff",
                                                            "gridworld", "gridworld,revisit=-0.5,invalid=-2"))]
        for arguments in cases:
            with self.subTest(**arguments):
                ours, theirs = (make_vec(vectorization_mode=mode, render_mode="ansi", **arguments)
                                for mode in (None, "sync"))
                self.assertNotIsInstance(ours, gymnasium.vector.SyncVectorEnv)
                self.assertEqual((ours.observation_space, ours.action_space),
                                 (theirs.observation_space, theirs.action_space))
                mask, endings = random.random(GAMES) < 0.5, 0
                mask[0] = True
                for seed, options in ((4, {}), (None, {}), ([9, None, 3, 3, None, 0, 1], {"reset_mask": mask})):
                    self.assert_same(*(envs.reset(seed=seed, options=dict(options)) for envs in (ours, theirs)))
                    for actions in random.integers(4, size=(500, GAMES)):
                        result = ours.step(actions)
                        self.assert_same(result, theirs.step(actions))
                        endings += (result[2] | result[3]).sum()
                    self.assertEqual(ours.render(), theirs.render())
                self.assertGreater(endings, 0)

    def test_no_game_repeats_its_neighbours_slips(self) -> None:
        envs = make_vec(map="builtin:cliff", rules="cliff,slip=0.5")
        walks = set()
        for seed in (0, None, None):
            envs.reset(seed=seed)
            walks |= set(zip(*[envs.step([UP] * GAMES)[0] for _ in range(60)]))
        self.assertEqual(len(walks), 3 * GAMES)

    def test_a_copy_plays_on_by_itself(self) -> None:
        def play(envs: Any) -> list[Any]:
            return [[part.tolist() for part in envs.step([RIGHT] * GAMES)[:4]] for _ in range(25)]

        envs = make_vec(map=LAKE, max_episode_steps=4)
        envs.reset(seed=1)
        play(envs)
        games = [play(twin) for twin in copies_of(envs)]
        self.assertEqual(games, [play(envs)] * 4)

    def test_actions_may_be_any_integers(self) -> None:
        for actions in ([2, 0], numpy.array([2, 0], numpy.uint8), numpy.array([2, 9, 0, 9])[::2]):
            self.assertEqual(make_vec(2, map="S.E").step(actions)[0].tolist(), [1, 0])

    def test_bad_actions_move_no_game(self) -> None:
        envs = make_vec(2, map="S..E")
        for actions, cause in (([2, 4], "not 4 as for game 1"), ([2, -1], "not -1"), ([2.0, 2.5], "float64"),
                               ([2], r"shape \(2,\)"), ([[2, 2]], r"not \(1, 2\)"), (2, "shape"), (["R", "R"], "U1")):
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                envs.step(actions)
        self.assertEqual(envs.step([2, 2])[0].tolist(), [1, 1])

    def test_bad_arguments_are_named(self) -> None:
        for games, cause in ((0, "at least 1"), (10**9, "at most 1048576")):
            with self.assertRaisesRegex(ValueError, cause):
                make_vec(games)
        with self.assertRaisesRegex(ValueError, "each of 7 games, and has 2"):
            make_vec().reset(seed=[1, 2])

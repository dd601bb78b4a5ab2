"""show, and the examples of the manual, with a stand-in for the window."""

import contextlib
import io
import json
import os
import runpy
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import numpy
from support import KEY_AND_GEM, LAKE, make, scratch_folder, write_program

import mazewright

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


class ShowTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = scratch_folder(self)
        self.opened = self.folder / "opened.json"
        write_program(self.folder, f"shutil.move(sys.argv[1], {str(self.opened)!r})")
        for patch in (mock.patch.dict(os.environ, PATH=str(self.folder), MAZEWRIGHT_PROGRAM=""),
                      mock.patch("mazewright._values.SECONDS_TO_FAIL", 60)):
            patch.start()
            self.addCleanup(patch.stop)

    def test_the_window_gets_a_values_file(self) -> None:
        q = numpy.arange(144, dtype=numpy.float32).reshape(36, 4)
        mazewright.show(KEY_AND_GEM, q, [1, -0.5])
        self.assertEqual(json.loads(self.opened.read_text()),
                         {"version": 1, "map": ["bS*", "#B#", "#E#"], "q": q.tolist(), "returns": [1, -0.5]})

    def test_the_file_has_the_rules_that_were_chosen(self) -> None:
        for given, written in ((None, "frozenlake"), ("Cliff,slip=0.1", "cliff,slip=0.1")):
            mazewright.show(LAKE, [[0] * 4] * 16, rules=given)
            self.assertEqual(json.loads(self.opened.read_text())["rules"], written)

    def test_the_values_are_kept_if_no_window_opens(self) -> None:
        write_program(self.folder, "sys.exit('there is no display')")
        for program, cause in (("", "there is no display"), (str(self.folder / "none"), "Install Mazewright")):
            os.environ["MAZEWRIGHT_PROGRAM"] = program
            with self.assertWarnsRegex(RuntimeWarning, f"mine.json.*{cause}"):
                path = mazewright.show("SE", numpy.ones((2, 4)), path=self.folder / "mine.json")
            self.assertEqual(json.loads(path.read_text())["q"], [[1] * 4] * 2)
            path.unlink()

    def test_it_does_not_wait_for_the_window(self) -> None:
        write_program(self.folder, "import os\nwhile os.path.exists(sys.argv[1]): time.sleep(0.05)")
        with mock.patch("mazewright._values.SECONDS_TO_FAIL", 0.01):
            path = mazewright.show("SE", numpy.ones((2, 4)))
        self.addCleanup(path.unlink)  # which closes the stand-in
        self.assertEqual(json.loads(path.read_text())["map"], ["SE"])

    def test_bad_values_are_named(self) -> None:
        good = numpy.zeros((2, 4))
        cases: list[tuple[Any, Any, str]] = [
            (good.T, [], r"shape \(2, 4\), not \(4, 2\)"), ({0: [1] * 4}, [], "q is not an array"),
            ([[0] * 4, [0, 0, numpy.nan, 0]], [], r"q\[1, 2\] is nan"), (good, [1, numpy.inf], r"returns\[1\] is inf"),
            (good, 3, "one number for each episode")]
        for q, returns, cause in cases:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                mazewright.show("SE", q, returns)
        self.assertFalse(self.opened.exists())

    def test_the_q_learner_finds_a_good_policy(self) -> None:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            runpy.run_path(str(EXAMPLES / "q_learning.py"))
        printed, values = output.getvalue(), json.loads(self.opened.read_text())
        self.assertRegex(printed, r"Won [78]\d% of the last 500 games")
        self.assertEqual(len(values["returns"]), 10_000)
        table, policy, worth = make(map=LAKE).P, numpy.argmax(values["q"], axis=1), [0.0] * 16
        for _ in range(1000):
            worth = [sum(chance * (reward + 0.99 * worth[after]) for chance, after, reward, _ in table[state][action])
                     for state, action in enumerate(policy)]
        self.assertAlmostEqual(worth[0], 0.542026, delta=0.02)

    def test_the_pirate_learns_every_cell(self) -> None:
        printed = subprocess.check_output([sys.executable, EXAMPLES / "treasure_hunt.py"], text=True)
        self.assertRegex(printed, r"After \d+ epochs, the pirate wins from all 50 cells")

"""Learns with Stable-Baselines3's PPO to win mazes that it has never seen: python3 unseen_mazes.py"""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy
import torch  # type: ignore[import-not-found, unused-ignore]
from stable_baselines3 import PPO  # type: ignore[import-not-found, unused-ignore]
from stable_baselines3.common.env_util import make_vec_env  # type: ignore[import-not-found, unused-ignore]

MAZES = {"kind": "wilson", "size": "11x11"}
SIGHT, TURNS, STEPS, TESTS = 4, 100, 2_000_000, 1000
# The network has no memory, so it cannot know which cells it has visited. A revisit costs what a move does.
RULES = "gridworld,slip=0,move=-0.01,revisit=-0.01,invalid=-0.02"

seen: set[str] = set()


class Maze(gymnasium.ObservationWrapper[Any, Any, Any]):
    """Keeps the planes of the exit and the walls, as these mazes have no pieces, and notes each maze."""

    def __init__(self, noted: set[str]) -> None:
        super().__init__(gymnasium.make("mazewright:Mazewright-v0", generate=MAZES, sight=SIGHT, rules=RULES,
                                        max_episode_steps=TURNS, render_mode="ansi"))
        self.observation_space = gymnasium.spaces.Box(0, 1, (2, 2 * SIGHT + 1, 2 * SIGHT + 1))
        self.noted = noted

    def observation(self, observation: Any) -> Any:
        return observation[1:3]

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        result = super().reset(**arguments)
        self.noted.add(str(self.render()))
        return result


def share_of_wins(choose: Callable[[Any], Any]) -> float:
    """On mazes that did not come up in training."""
    env = Maze(set())
    env.reset(seed=1_000_000)
    wins: list[bool] = []
    while len(wins) < TESTS:
        observation, _ = env.reset()
        if str(env.render()) in seen:
            continue
        won = cut_short = False
        while not (won or cut_short):
            observation, _, won, cut_short, _ = env.step(choose(observation))
        wins.append(won)
    return float(numpy.mean(wins))


torch.set_num_threads(1)
model = PPO("MlpPolicy", make_vec_env(lambda: Maze(seen), n_envs=32, seed=0), n_steps=128, batch_size=512, n_epochs=4,
            learning_rate=1e-3, ent_coef=0.01, policy_kwargs={"net_arch": [128, 128]}, seed=0)
model.learn(STEPS)

random = numpy.random.default_rng(0)
print(f"Trained on {len(seen):,} mazes. Of {TESTS:,} others, within {TURNS} turns:")
print(f"Random moves win {share_of_wins(lambda _: random.integers(4)):.1%}")
print(f"The policy wins {share_of_wins(lambda seen_now: model.predict(seen_now)[0]):.1%}")

"""The Python package's steps a second on the frozen lake, beside Gymnasium's own FrozenLake-v1."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy

OURS = "mazewright:Mazewright-v0"
LAKE: dict[str, Any] = {"map": "builtin:frozen-lake", "rules": "frozenlake"}
GAMES = 4096
ROUNDS = 9

random = numpy.random.default_rng(1)


def one_game(env: gymnasium.Env[Any, Any], steps: int) -> Callable[[], float]:
    """Random actions, and a reset after each episode."""
    env.reset(seed=1)

    def rate() -> float:
        actions = random.integers(4, size=steps).tolist()
        began = time.perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps / (time.perf_counter() - began)

    return rate


def many_games(envs: gymnasium.vector.VectorEnv[Any, Any, Any], calls: int) -> Callable[[], float]:
    envs.reset(seed=1)

    def rate() -> float:
        batches = random.integers(4, size=(calls, GAMES))
        began = time.perf_counter()
        for actions in batches:
            envs.step(actions)
        return calls * GAMES / (time.perf_counter() - began)

    return rate


def compare(work: str, ours: Callable[[], float], peer: str, theirs: Callable[[], float]) -> None:
    """The two take turns, so that a busy moment slows both."""
    our_rate, their_rate = map(statistics.median, zip(*[(ours(), theirs()) for _ in range(ROUNDS)]))
    print(f"{work}: {our_rate:,.0f} steps a second; {peer} {their_rate:,.0f}; {our_rate / their_rate:.1f} times")


def main() -> None:
    print(f"Gymnasium {gymnasium.__version__}")
    compare("step, unwrapped", one_game(gymnasium.make(OURS, **LAKE).unwrapped, 400_000),
            "FrozenLake-v1", one_game(gymnasium.make("FrozenLake-v1").unwrapped, 40_000))
    deep = gymnasium.make(OURS, observation="planes", sight=3, generate={"kind": "wilson", "size": "15x15"})
    compare("step with planes, sight 3 and new 15×15 mazes, unwrapped", one_game(deep.unwrapped, 200_000),
            "FrozenLake-v1", one_game(gymnasium.make("FrozenLake-v1").unwrapped, 40_000))
    compare(f"make_vec, {GAMES} games", many_games(gymnasium.make_vec(OURS, GAMES, **LAKE), 1500),
            "SyncVectorEnv", many_games(gymnasium.make_vec("FrozenLake-v1", GAMES, "sync"), 5))
    treasure = many_games(gymnasium.make_vec(OURS, GAMES, map="builtin:treasure-original", rules="treasure"), 300)
    print(f"The same under the treasure rules: {statistics.median(treasure() for _ in range(ROUNDS)):,.0f}")


if __name__ == "__main__":
    main()

"""Learns to cross the frozen lake, and shows the values in Mazewright: python3 q_learning.py"""

import gymnasium
import numpy

import mazewright

MAP = "builtin:frozen-lake"
EPISODES, DISCOUNT = 10_000, 0.99

env = gymnasium.make("mazewright:Mazewright-v0", map=MAP)
assert isinstance(env.observation_space, gymnasium.spaces.Discrete)
q = numpy.zeros((int(env.observation_space.n), 4))
random = numpy.random.default_rng(0)
returns = []

for episode in range(EPISODES):
    left = 1 - episode / EPISODES
    exploration, rate = left ** 2, 0.01 + 0.1 * left  # both fall as it learns
    state, _ = env.reset(seed=episode)
    total, over = 0.0, False
    while not over:
        action = random.integers(4) if random.random() < exploration else q[state].argmax()
        after, reward, terminated, truncated, _ = env.step(action)
        future = 0.0 if terminated else q[after].max()  # a game that is only cut short still has a future
        q[state, action] += rate * (float(reward) + DISCOUNT * future - q[state, action])
        state, total, over = after, total + float(reward), terminated or truncated
    returns.append(total)

print(f"Won {numpy.mean(returns[-500:]):.0%} of the last 500 games")
mazewright.show(MAP, q, returns)

"""Learns a small world of Battle for Gold by tabular Q-learning, then plays it.

The hero cannot afford two fights in a row, so it must learn to visit the station between them.
"""

from collections import defaultdict
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

import goldmaze

EPISODES = 1000
DISCOUNT = 0.98
# The world has no dice, so the latest estimate can simply replace the old one.
LEARNING_RATE = 1.0
# How often to try a random action in place of the best known.
EXPLORATION = 0.1

Table = defaultdict[bytes, NDArray[np.float64]]


def key_of(observation: goldmaze.Observation) -> bytes:
    return observation["board"].tobytes() + observation["hero"].tobytes()


def play(env: gymnasium.Env[goldmaze.Observation, int], values: Table, exploration: float) -> None:
    """Plays one game, and learns from each action."""
    observation, info = env.reset()
    terminated = truncated = False
    while not (terminated or truncated):
        here = values[key_of(observation)]
        legal = np.flatnonzero(info["action_mask"])
        explores = env.np_random.random() < exploration
        action = env.np_random.choice(legal) if explores else legal[here[legal].argmax()]

        observation, reward, terminated, truncated, info = env.step(action)
        future = 0 if terminated else values[key_of(observation)][info["action_mask"] == 1].max()
        here[action] += LEARNING_RATE * (float(reward) + DISCOUNT * future - here[action])


def main() -> None:
    level = Path(__file__).with_name("small-world.txt")
    with gymnasium.make("goldmaze/Gold-v0", level=level, render_mode="ansi", max_episode_steps=200) as env:
        env.reset(seed=1)
        values: Table = defaultdict(lambda: np.zeros(4))
        for _ in range(EPISODES):
            play(env, values, EXPLORATION)
        play(env, values, exploration=0)
        print(f"After {EPISODES} games, in which it saw {len(values)} positions:\n{env.render()}")


if __name__ == "__main__":
    main()

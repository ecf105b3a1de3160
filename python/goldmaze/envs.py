"""The environments. docs/learning.md describes their observations, actions and rewards."""

import operator
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import SupportsIndex, TypeAlias, cast

import gymnasium
import numpy as np
from gymnasium.core import RenderFrame
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from goldmaze.batch import Batch, Observation

Level: TypeAlias = str | PathLike[str]
Info: TypeAlias = dict[str, object]


class GoldmazeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game at a time."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        mode: str,
        level: Level | None = None,
        settings: Mapping[str, object] | None = None,
        preset: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked(render_mode)
        self._batch = Batch(1, mode=mode, level=level, settings=settings, preset=preset)
        self.layers, self.actions = self._batch.layers, self._batch.actions
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._batch.reset([seed])
        observation, mask = self._batch.observe(0)
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        reply = self._batch.step([operator.index(action)])
        observation, mask = self._batch.observe(0)
        reward = float(reply["rewards"][0])
        return observation, reward, reply["terminated"][0], reply["truncated"][0], {"action_mask": mask}

    def render(self) -> RenderFrame | None:
        return cast(RenderFrame, self._batch.render()[0]) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()


class GoldmazeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[np.generic]]):
    """Many games in one engine, all stepped by one request."""

    metadata = {**GoldmazeEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        mode: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        level: Level | None = None,
        settings: Mapping[str, object] | None = None,
        preset: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs cannot be {num_envs}. Use 1 or more.")
        self.num_envs = num_envs
        self.render_mode = checked(render_mode)
        game = {"mode": mode, "level": level, "settings": settings, "preset": preset}
        self._batch = Batch(num_envs, maxActions=max_episode_steps, autoreset=True, **game)
        self.layers, self.actions = self._batch.layers, self._batch.actions
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        if options and "reset_mask" in options:
            raise ValueError('To reset only some games, make them with vectorization_mode="sync".')
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + nth for nth in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"Give {self.num_envs} seeds, one for each game, not {len(seed)}.")
        self._batch.reset(seed)
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"Give {self.num_envs} actions, one for each game, not an array of shape {numbers.shape}.")
        reply = self._batch.step(numbers.tolist())
        observation, info = self._observe()
        rewards = np.array(reply["rewards"], np.float64)
        return observation, rewards, np.array(reply["terminated"]), np.array(reply["truncated"]), info

    def render(self) -> tuple[RenderFrame, ...] | None:
        return tuple(cast(list[RenderFrame], self._batch.render())) if self.render_mode else None

    def close_extras(self, **_: object) -> None:
        self._batch.close()

    def _observe(self) -> tuple[Observation, Info]:
        observation, masks = self._batch.observe(slice(None))
        return observation, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}


def checked(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise ValueError(f'render_mode cannot be {render_mode!r}. Use "ansi" or None.')
    return render_mode

"""Games in one engine, and the arrays that mirror their views."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from goldmaze.engine import PROTOCOL, Engine, Part, Reply

Observation: TypeAlias = dict[str, NDArray[np.int16]]


class Batch:
    """Each game is a row of numbers: the parts of its observation, then its action mask."""

    def __init__(self, count: int, **options: object) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        self._request = {"type": "open", "protocol": PROTOCOL, "count": count, **given}
        self._is_reset = False
        opened = self._start_engine()

        self.layers = tuple(opened["layers"])
        self.actions = tuple(opened["actions"])
        self.observation_space = spaces.Dict({part["name"]: box_of(part) for part in opened["parts"]})
        self.action_space: spaces.Space[np.int64] = spaces.Discrete(len(self.actions))

        sizes = [math.prod(part["shape"]) for part in opened["parts"]]
        self._rows = np.zeros((count, sum(sizes) + len(self.actions)), np.int16)
        *columns, self._masks = np.split(self._rows, np.cumsum(sizes), axis=1)
        self._parts = {
            part["name"]: numbers.reshape(count, *part["shape"])
            for part, numbers in zip(opened["parts"], columns, strict=True)
        }

    def reset(self, seeds: Sequence[int | None]) -> None:
        if not self._engine.close.alive:
            self._start_engine()
            self._rows.fill(0)
        self._move({"type": "reset", "seeds": [None if seed is None else str(seed) for seed in seeds]})
        self._is_reset = True

    def step(self, actions: Sequence[int]) -> Reply:
        if not self._is_reset:
            raise ResetNeeded("Call reset() before step().")
        return self._move({"type": "step", "actions": actions})

    def observe(self, games: int | slice) -> tuple[Observation, NDArray[np.int8]]:
        """The observation and the mask. They are copies, so a learner may keep them."""
        return {name: part[games].copy() for name, part in self._parts.items()}, self._masks[games].astype(np.int8)

    def render(self) -> list[str]:
        return self._engine.ask({"type": "render"})["frames"]

    def close(self) -> None:
        self._engine.close()

    def _start_engine(self) -> Reply:
        self._engine = Engine()
        try:
            return self._engine.ask(self._request)
        except ValueError:
            self.close()
            raise

    def _move(self, request: dict[str, object]) -> Reply:
        reply = self._engine.ask(request)
        self._rows.put(reply["indexes"], reply["values"])
        return reply


def box_of(part: Part) -> spaces.Box:
    def spread(bounds: list[int]) -> NDArray[np.int16]:
        return np.repeat(np.array(bounds, np.int16), math.prod(part["shape"][1:])).reshape(part["shape"])

    return spaces.Box(spread(part["least"]), spread(part["most"]), dtype=np.int16)

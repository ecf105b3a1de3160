"""Runs a student's Python for the homework checker. src/grading/homework/messages.ts describes the exchange."""

from __future__ import annotations

import builtins
import io
import json
import os
import random
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType

from goldmaze_streams import take_standard_streams


class Stop(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it by."""


class Console(io.TextIOBase):
    """Stands in for the screen and the keyboard."""

    encoding = "utf-8"

    def __init__(self, answers: list[str], most_writes: int, kept_text: int) -> None:
        self.answers, self.most_writes, self.kept_text = answers, most_writes, kept_text
        self.shown, self.writes, self.questions = "", 0, 0

    def write(self, text: str) -> int:
        self.shown = (self.shown + text)[-self.kept_text :]
        self.writes += 1
        if self.writes > self.most_writes:
            raise Stop("displaying")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts written on Windows call this to print accents."""

    def input(self, question: object = "") -> str:
        self.write(f"{question}\n")
        self.questions += 1
        if self.questions > len(self.answers):
            raise Stop("asking")
        return self.answers[self.questions - 1]

    def readline(self, _size: int = -1) -> str:
        return self.input() + "\n"

    def close(self) -> None:
        """exit() calls this, but there are more calls to capture."""

    def capture(self, work: Callable[..., object], *args: object) -> dict[str, object]:
        self.shown, self.writes, self.questions = "", 0, 0
        try:
            outcome = {"result": plain(work(*args))}
        except Stop as stop:
            outcome = {"stopped": str(stop)}
        except SystemExit:
            outcome = {"stopped": "exit"}
        except Exception as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
            cause = traceback.format_exception_only(type(error), error)
            places = [(frame.filename, frame.lineno) for frame in frames]
            if isinstance(error, SyntaxError):
                places.append((error.filename or "", error.lineno))
            own = [f"{os.path.relpath(file)}:{line}: " for file, line in places if file.startswith(os.getcwd())]
            outcome = {"error": "".join(own[-1:]) + cause[-1].strip()[:300]}
        return {**outcome, "shown": self.shown, "questions": self.questions}


def plain(value: object) -> object:
    """As JSON can hold it, whether it came as a NumPy array, a tuple or an object with fields."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(name): plain(item) for name, item in value.items()}
    if isinstance(value, float):
        return value if abs(value) < float("inf") else str(value)
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    fields = getattr(value, "__dict__", None) or {
        name: getattr(value, name) for name in getattr(value, "__slots__", ())
    }
    return plain(fields) if fields else f"<{type(value).__name__}>"


def run_file(path: str, module: ModuleType) -> None:
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))


def seed() -> None:
    random.seed(1)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(1)


def maze_type(create: Callable[..., object] | None) -> Callable[[list[list[str]]], object]:
    """A student whose mazes are NumPy arrays is given one."""
    numpy = sys.modules.get("numpy")
    with suppress(BaseException):
        if numpy and create and isinstance(create(7, 0), numpy.ndarray):
            return numpy.array
    return lambda rows: [list(row) for row in rows]


def main() -> None:
    sys.argv = sys.argv[1:]
    path = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    requests, replies = take_standard_streams()
    load = json.loads(requests.readline())

    sys.stdin = sys.stdout = console = Console(load["answers"], load["mostWrites"], load["keptText"])
    builtins.input = console.input
    # Pauses and clearing the screen are for a person.
    time.sleep = os.system = lambda _: 0

    module = sys.modules["__homework__"] = ModuleType("__homework__")
    module.__file__ = path
    seed()
    ran = console.capture(run_file, path, module)
    seed()
    own = vars(module)
    found = {task: name for task, names in load["names"].items() for name in names if callable(own.get(name))}
    print(json.dumps({**ran, "result": found}), file=replies)

    as_maze = None
    for line in requests:
        request = json.loads(line)
        is_move = request["task"] == "move"
        if is_move and not as_maze:
            as_maze = maze_type(own.get(found.get("create")))
        first, second = request["args"]
        lines = []
        for _ in range(request["times"]):
            args = (as_maze(first), list(second)) if is_move else (first, second)
            reply = console.capture(own[found[request["task"]]], *args)
            lines.append(json.dumps(reply) + "\n")
            if reply.get("stopped") in ("asking", "displaying"):
                break
        replies.write("".join(lines))


if __name__ == "__main__":
    main()

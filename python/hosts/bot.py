"""Runs a file that defines act(view) as a bot, by the protocol in docs/bots.md.

It also writes an empty line once the file is loaded and after each end, so that a fault there is not blamed on a move.
It is sent the settings only in start, and even there only the tiles that differ from those it has.
"""

from __future__ import annotations

import json
import os
import random
import sys
import traceback
from collections.abc import Iterable
from types import CodeType, ModuleType
from typing import Any, TextIO

from goldmaze_streams import take_standard_streams


class BotError(Exception):
    """A mistake that Python itself would not notice."""


class Bot:
    """The student's file, which is run afresh for each game."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.folder = sys.path[0] = os.path.dirname(path)
        with open(path, "rb") as file:
            self.code: CodeType = compile(file.read(), path, "exec", dont_inherit=True)
        self.is_own: dict[str, bool] = dict.fromkeys(sys.modules, False)

    def forget_own_modules(self) -> None:
        """Files beside the bot start afresh too. Libraries stay loaded, since some take seconds."""
        for name in sys.modules.keys() - self.is_own.keys():
            file = getattr(sys.modules[name], "__file__", None) or ""
            self.is_own[name] = file.startswith(os.path.join(self.folder, name.partition(".")[0]))
        for name, is_own in self.is_own.items():
            if is_own:
                sys.modules.pop(name, None)

    def start(self, dice: int) -> ModuleType:
        self.forget_own_modules()
        random.seed(dice)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(dice)
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = self.path
        exec(self.code, vars(module))
        if not callable(getattr(module, "act", None)):
            raise BotError('The file defines no act. Try: def act(view): return "N"')
        return module


def spell(answer: object) -> str:
    if isinstance(answer, str) or hasattr(answer, "__index__"):
        return " ".join(str(answer).split())
    raise BotError(f"act returned {answer!r:.60}. Return one of view['actions'].")


def play(bot: Bot, requests: Iterable[str], answers: TextIO) -> None:
    module = bot.start(0)
    answers.write("\n")
    decode = json.JSONDecoder().raw_decode
    known: dict[int, dict[str, Any]] = {}
    for line in requests:
        request = decode(line)[0]
        view = request["view"]
        for tile in view["tiles"]:
            known[tile["at"]] = tile
        if request["type"] == "start":
            module, settings = bot.start(request["dice"]), view["settings"]
            # The bot gets copies, so that what it writes on a tile does not reach the next game.
            board = [known[at].copy() for at in range(view["width"] * view["height"])]
        else:
            for tile in view["tiles"]:
                board[tile["at"]] = tile.copy()
        view.update(tiles=board.copy(), settings=settings, events=request["events"], actions=request.get("actions", []))
        if request["type"] != "end":
            answers.write(spell(module.act(view)) + "\n")
            continue
        if callable(getattr(module, "end", None)):
            module.end(view)
        answers.write("\n")


def main() -> None:
    sys.argv = sys.argv[1:]
    requests, answers = take_standard_streams()
    try:
        play(Bot(os.path.abspath(sys.argv[0])), requests, answers)
    except BotError as error:
        sys.exit(str(error))
    except BaseException as error:
        # The student's trace, without our own frames.
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__":
    main()

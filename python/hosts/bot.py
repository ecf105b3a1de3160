"""Runs a file that defines act(view) as a bot, by the protocol in docs/bots.md.

It is also sent a set-up before each start. It writes an empty line after loading, each set-up and each end, so that
neither their time nor their faults are put down to a move.
It is sent the settings only in start, and even there only the tiles that differ from those it has.
"""

from __future__ import annotations

import json
import os
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from types import ModuleType
from typing import Any, TextIO

from goldmaze_script import Script, own_path, seed
from goldmaze_streams import renew_output, take_standard_streams


class BotError(Exception):
    """A mistake that Python itself would not notice."""


def set_up(script: Script, dice: int) -> ModuleType:
    """Runs the student's file afresh."""
    renew_output()
    # Pickles that bots saved under version 0.2 name their module so.
    module = sys.modules["__bot__"] = script.new_module()
    seed(dice)
    script.run(module)
    if not callable(getattr(module, "act", None)):
        raise BotError('The file defines no act. Try: def act(view): return "N"')
    return module


def spell(answer: object) -> str:
    if isinstance(answer, str) or hasattr(answer, "__index__"):
        return " ".join(str(answer).split())
    raise BotError(f"act returned {answer!r:.60}. Return one of view['actions'].")


def flush_log() -> None:
    """A wrapper of the student's own may hold back what was printed."""
    with suppress(Exception):
        sys.stdout.flush()


def play(script: Script, requests: Iterable[str], answers: TextIO) -> None:
    module = set_up(script, 0)
    answers.write("\n")
    decode = json.JSONDecoder().raw_decode
    known: dict[int, dict[str, Any]] = {}
    for line in requests:
        request = decode(line)[0]
        if request["type"] == "set-up":
            module = set_up(script, request["dice"]["number"])
            answers.write("\n")
            continue
        view = request["view"]
        for tile in view["tiles"]:
            known[tile["at"]] = tile
        if request["type"] == "start":
            settings = view["settings"]
            # The bot gets copies, so that what it writes on a tile does not reach the next game.
            board = [known[at].copy() for at in range(view["width"] * view["height"])]
        else:
            for tile in view["tiles"]:
                board[tile["at"]] = tile.copy()
        view.update(tiles=board.copy(), settings=settings, events=request["events"], actions=request.get("actions", []))
        answer = ""
        if request["type"] != "end":
            answer = spell(module.act(view))
        elif callable(getattr(module, "end", None)):
            # The game is over, so a bot that leaves now has done no wrong.
            with suppress(SystemExit):
                module.end(view)
        flush_log()
        answers.write(answer + "\n")


def report(script: Script, error: BaseException) -> str:
    """Logs the student's trace without our own frames, and says in one line what went wrong."""
    if isinstance(error, BotError):
        return f"{own_path(script.path)}: {error}"
    # Printing a trace imports standard modules, which the student's helpers must no longer hide.
    sys.path = [folder for folder in sys.path if folder != script.folder]
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [frame for frame in trace.stack if os.path.dirname(frame.filename) != os.path.dirname(__file__)]
    sys.stderr.writelines(trace.format())
    places = [(frame.filename, frame.lineno) for frame in trace.stack]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [f"{own_path(file)}:{line}" for file, line in places if script.is_students(file)]
    cause = next(line for line in trace.format_exception_only() if not line.startswith(" ")).splitlines()[0]
    if isinstance(error, MemoryError):
        cause = "The program ran out of memory."
    return f"{own[-1] if own else own_path(script.path)}: {cause:.300}"


def main() -> None:
    requests, answers = take_standard_streams()
    script = Script(sys.argv[1])
    try:
        play(script, requests, answers)
    except BaseException as error:
        renew_output()
        print("!crash", report(script, error).replace("\n", " "), file=answers)
        os._exit(1)


if __name__ == "__main__":
    main()

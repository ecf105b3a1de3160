import json
import subprocess
from contextlib import ExitStack

import gymnasium
import pytest

from goldmaze.engine import find_engine


@pytest.fixture
def make(tmp_path):
    """Makes an environment that is closed after the test. `board` is the text of its level."""
    with ExitStack() as stack:

        def make(game, board=None, by=gymnasium.make, **options):
            if board:
                options["level"] = tmp_path / "level.txt"
                options["level"].write_text(board)
            env = by(f"goldmaze/{game}-v0", **options)
            stack.callback(env.close)
            return env

        yield make


@pytest.fixture
def command():
    """Runs the goldmaze command, and gives the objects that it prints."""

    def command(*words, file=""):
        done = subprocess.run([*find_engine(), *words, "--json"], input=file.encode(), capture_output=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return command

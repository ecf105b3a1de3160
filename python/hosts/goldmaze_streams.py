"""The standard streams of a host. Its name must be one that no file of a student's has."""

from __future__ import annotations

import os
import sys
from typing import TextIO

LOG = os.dup(2)


def take_standard_streams() -> tuple[TextIO, TextIO]:
    """Keeps the protocol's two pipes to ourselves: from here on, print logs and input finds nothing."""
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1, errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    renew_output()
    return requests, answers


def renew_output() -> None:
    """A program may have wrapped its output anew, and a wrapper closes what it wraps when it is dropped."""
    for descriptor, name in enumerate(["stdout", "stderr"], start=1):
        names = [name, f"__{name}__"]
        vars(sys).update(dict.fromkeys(names))
        os.dup2(LOG, descriptor)
        stream = os.fdopen(descriptor, "w", buffering=1, errors="backslashreplace", closefd=False)
        vars(sys).update(dict.fromkeys(names, stream))

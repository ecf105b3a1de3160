"""Shared by the hosts. Its name must be one that no file of a student's has."""

from __future__ import annotations

import os
import sys
from typing import TextIO


def take_standard_streams() -> tuple[TextIO, TextIO]:
    """Keeps the protocol's two pipes to ourselves: from here on, print logs and input finds nothing."""
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers

"""Time as it would have passed for the sandbox if it had had a core to itself."""

# ruff: noqa: PTH208  (pathlib is slow to import)
from __future__ import annotations

import os
import time

from .processes import read

STRETCH = 20
"""A command that is kept waiting is given up on after this many times its limit."""

_PERIOD = 0.2  # seconds
_LONGEST_GAP = 1.0
_HELD = (b"R", b"D")  # Wants a core, or waits for the disk.
_TICKS = os.sysconf("SC_CLK_TCK")


class Clock:
    """Counts the processor time of all processes, and the time in which none wanted any.

    So spinning counts, on any number of threads, and so does sleeping. Waiting for a core does
    not, nor does a gap in which the supervisor stood still too. Without Linux's /proc, every
    process seems to sleep.
    """

    def __init__(self) -> None:
        self._started = self._looked = time.monotonic()
        self._idle = 0.0
        self.used = 0.0

    @property
    def lost(self) -> float:
        return max(0.0, self._looked - self._started - self.used)

    def advance(self) -> None:
        if (gap := time.monotonic() - self._looked) < _PERIOD:
            return
        self._looked += gap
        ticks, is_wanting = _survey()
        if not is_wanting:
            self._idle += min(gap, _LONGEST_GAP)
        ended = os.times()
        self.used = self._idle + ticks / _TICKS + ended.children_user + ended.children_system


def _survey() -> tuple[int, bool]:
    """A parent is read before its children, so that one which ends meanwhile is not read twice."""
    own = os.getpid()
    ticks, is_wanting, pids = 0, False, read(f"/proc/{own}/task/{own}/children").split()
    while pids:
        pid = int(pids.pop())
        ticks += sum(map(int, _status(str(pid))[11:15]))  # Its own, and its ended children's.
        for thread in _threads(pid):
            is_wanting = is_wanting or any(state in _HELD for state in _status(thread)[:1])
            pids += read(f"/proc/{thread}/children").split()
    return ticks, is_wanting


def _threads(pid: int) -> list[str]:
    try:
        return [f"{pid}/task/{name}" for name in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _status(place: str) -> list[bytes]:
    """The fields after the name, which may hold anything."""
    return read(f"/proc/{place}/stat").rpartition(b")")[2].split()

"""Holds one command to the supervisor's clock, in a sandbox that has no supervisor."""

from __future__ import annotations

import subprocess
import sys
import time

from . import memory, wire
from .clock import Clock
from .processes import kill

ENDING = "\nunscathed ending: "
"""Last on standard error, before one of the endings in `wire`, if the command was cut short."""


def main() -> None:
    seconds, *argv = sys.argv[1:]
    clock, started, kills_before = Clock(), time.monotonic(), memory.kills_by_the_kernel()
    command = subprocess.Popen(argv, start_new_session=True)
    while (code := command.poll()) is None:
        time.sleep(0.02)
        clock.advance()
        if min(time.monotonic() - started, clock.used) >= int(seconds):
            kill(-command.pid)
            sys.exit(f"{ENDING}{wire.TIMED_OUT}")
    code = code if code >= 0 else 128 - code
    was_killed = code == wire.KILLED and memory.kills_by_the_kernel() > kills_before
    if was_killed and memory.is_within_its_control_group():
        sys.exit(f"{ENDING}{wire.NO_MEMORY}")
    sys.exit(code)

"""Signals, and the supervisor's hold on the processes below it."""

# ruff: noqa: PTH123, PTH208  (pathlib is slow to import)
from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # `signal` would import enum and all that it needs.

SIGPIPE, SIGXFSZ = signal.SIGPIPE, signal.SIGXFSZ

_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 4, 36


def restore_signal(number: int) -> None:
    signal.signal(number, signal.SIG_DFL)


def watch_children() -> int:
    """A descriptor that becomes readable when a child ends."""
    readable, writable = os.pipe()
    os.set_blocking(readable, False)
    os.set_blocking(writable, False)
    signal.set_wakeup_fd(writable, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    return readable


def shield(shares_its_user: bool) -> None:
    """Keeps commands from signalling or tracing this process, or opening its channel."""
    restore_signal(signal.SIGINT)  # Process 1 gets only the signals that it handles.
    if shares_its_user and sys.platform == "linux":
        import ctypes

        prctl = ctypes.CDLL(None).prctl
        for option, value in ((_PR_SET_DUMPABLE, 0), (_PR_SET_CHILD_SUBREAPER, 1)):
            if prctl(option, ctypes.c_ulong(value), 0, 0, 0):
                raise OSError("the supervisor cannot protect itself")


def kill(pid: int) -> None:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return


def others() -> list[int]:
    names = os.listdir("/proc") if sys.platform == "linux" else []
    return [int(name) for name in names if name.isdecimal() and int(name) != os.getpid()]


def read(path: str) -> bytes:
    """One of the kernel's files, or nothing if it is gone or is closed to us."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def figures(pid: int, table: str) -> dict[bytes, int]:
    """The numbers in one of /proc's tables."""
    rows = map(bytes.split, read(f"/proc/{pid}/{table}").splitlines())
    return {row[0]: int(row[1]) for row in rows if len(row) > 1 and row[1].isdigit()}


def end_descendants() -> None:
    """Needed only outside a container, where processes outlive the first one."""
    while children := [p for p in others() if figures(p, "status").get(b"PPid:") == os.getpid()]:
        for child in children:
            kill(child)
            os.waitpid(child, 0)

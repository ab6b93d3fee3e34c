"""Spreads work over processes."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

from unscathed.environment import SAFE_WORKERS, environment_with
from unscathed_scoring.errors import UnscathedError

Answer = TypeVar("Answer")


def in_parallel(
    work: Callable[..., Answer], *arguments: Iterable[Any], workers: int, afresh: bool = False
) -> Iterator[Answer]:
    """Like `map`. Workers that start `afresh` have none of this process's modules."""
    context = get_context("spawn" if afresh else None)
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)  # It is for this process to deal with.
    pool = ProcessPoolExecutor(workers, context, signal.signal, ignore_ctrl_c)
    try:
        with environment_with(SAFE_WORKERS):
            answers = pool.map(work, *arguments)
        yield from answers
    except BrokenProcessPool as error:
        raise UnscathedError("a worker was killed, most likely for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    """Those that this process may use, which in a container can be fewer than there are."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

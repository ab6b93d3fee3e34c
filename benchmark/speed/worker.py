"""Times one function on each list of arguments that it is sent. It also runs as a peer.

Each measurement is made in a fork that has never seen those files, so no cache can help it. A
function may return figures, which join those that were measured or take their place.
"""

import json
import os
import pkgutil
import resource
import signal
import sys
import time
from collections.abc import Callable, Sequence

Work = Callable[..., object]
_MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


def measure(work: Work, arguments: Sequence[str]) -> dict[str, float]:
    (cpu, memory), started = _used(), time.perf_counter()
    said = work(*arguments)
    wall, (cpu_after, peak) = time.perf_counter() - started, _used()
    figures = {"cpu": cpu_after - cpu, "wall": wall, "megabytes": peak, "grown": peak - memory}
    return figures | (said if isinstance(said, dict) else {})


def _used() -> tuple[float, float]:
    """The CPU seconds of this process and its children, and the peak memory of the largest."""
    own, children = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    cpu = time.process_time() + children.ru_utime + children.ru_stime
    return cpu, max(own.ru_maxrss, children.ru_maxrss) / _MAXRSS_PER_MB


def answer_in_fork(work: Work, warm_up: Sequence[str], arguments: Sequence[str]) -> None:
    if child := os.fork():
        if code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            capped = {"cpu": 0, "is_capped": True}
            print(json.dumps(capped if code == -signal.SIGPROF else None), flush=True)
        return
    if warm_up:
        # A fork copies each page on its first write, which is no cost of the function's.
        work(*warm_up)
    print(json.dumps(measure(work, arguments)), flush=True)
    os._exit(0)


def main(function: str, *warm_up: str) -> None:
    work = pkgutil.resolve_name(function)
    if warm_up:
        work(*warm_up)
    while line := sys.stdin.readline():
        answer_in_fork(work, warm_up, json.loads(line))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Times one contestant on pairs of files. It also runs in the peer's environment.

Each measurement is made in a fork that has never seen those files, so no cache can help it.
"""

import importlib
import json
import os
import resource
import sys
import time
import zipfile
from collections.abc import Callable

from lxml import etree

Work = Callable[[str, str], int]
_MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


def floor(source: str, edited: str) -> int:
    """The least that reading both files costs: unzip them and parse their XML."""
    trees = []
    for path in (source, edited):
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
            trees += [etree.fromstring(archive.read(name)) for name in names]
    return 0


def checker(contestant: str) -> Work:
    """A module's `check` and `compare`; with `:compare` after its name, only that."""
    module_name, only_compare, _ = contestant.partition(":compare")
    module = importlib.import_module(module_name)

    def count_alarms(source: str, edited: str) -> int:
        if not only_compare:
            list(module.check(edited))
        return sum(each.severity.value != "info" for each in module.compare(source, edited))

    return count_alarms


def lone_check(contestant: str) -> Work:
    """A function, named as `module.function`, that is given the edited file alone."""
    module_name, _, name = contestant.rpartition(".")
    check = getattr(importlib.import_module(module_name), name)
    return lambda _, edited: sum(each.severity.value != "info" for each in check(edited))


def measure(work: Work, source: str, edited: str) -> dict[str, float]:
    memory, start = _peak_mb(), time.process_time()
    alarms = work(source, edited)
    seconds = time.process_time() - start
    return {"seconds": seconds, "megabytes": _peak_mb() - memory, "alarms": alarms}


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _MAXRSS_PER_MB


def answer_in_fork(work: Work, warm_up: list[str], pair: list[str]) -> None:
    if child := os.fork():
        if status := os.waitpid(child, 0)[1]:
            print("null", flush=True)
            print(f"{sys.argv[1]} failed on {pair[1]} (status {status})", file=sys.stderr)
        return
    # A fork copies each page on its first write, which is no cost of the contestant's.
    work(*warm_up)
    print(json.dumps(measure(work, *pair)), flush=True)
    os._exit(0)


def main(contestant: str, *warm_up: str) -> None:
    kind = lone_check if "." in contestant else checker
    work = floor if contestant == "floor" else kind(contestant)
    work(*warm_up)
    while line := sys.stdin.readline():
        answer_in_fork(work, list(warm_up), json.loads(line))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Times one evaluator on pairs of a source and its Docling JSON. It also runs as the peer.

Each measurement is made in a fork that has never seen those files, so no cache can help it.
"""

import importlib
import json
import os
import signal
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple


class Evaluator(NamedTuple):
    bootstrap: Callable[[str], Any]
    predict: Callable[[str, str], Any]
    compare: Callable[[Any, Any], Any]
    has_exact_teds: Callable[[Any], bool]


def ours() -> Evaluator:
    parse = importlib.import_module("unscathed.parse")
    return Evaluator(
        parse.bootstrap,
        lambda source, output: parse.predict(output, source=source),
        parse.compare,
        lambda found: found["teds"].score is not None and not found["teds"].approximate,
    )


def peer() -> Evaluator:
    package = importlib.import_module("docx_parse_eval")
    extract = package.get_adapter("docling").extract
    return Evaluator(
        package.extract_reference,
        lambda _, output: extract(output),
        package.compare,
        lambda found: any(m.metric == "table_teds" and m.ratio_or_score is not None for m in found),
    )


def measure(evaluator: Evaluator, source: str, output: str, cap: float = 0) -> dict[str, Any]:
    predicted = evaluator.predict(source, output)
    signal.setitimer(signal.ITIMER_PROF, cap)  # Its signal ends the process, even inside C.
    start = time.process_time()
    gold = evaluator.bootstrap(source)
    read = time.process_time()
    comparison = evaluator.compare(gold, predicted)
    end = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, 0)
    has_teds = evaluator.has_exact_teds(comparison)
    return {"seconds": end - start, "bootstrap": read - start, "has_exact_teds": has_teds}


def answer_in_fork(evaluator: Evaluator, warm_up: list[str], pair: list[str], cap: float) -> None:
    if child := os.fork():
        if code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            capped = {"seconds": cap, "is_capped": True}
            print(json.dumps(capped if code == -signal.SIGPROF else None), flush=True)
        return
    # A fork copies each page on its first write, which is no cost of the evaluator's.
    measure(evaluator, *warm_up)
    print(json.dumps(measure(evaluator, *pair, cap=cap)), flush=True)
    os._exit(0)


def main(name: str, cap: str, *warm_up: str) -> None:
    evaluator = {"ours": ours, "peer": peer}[name]()
    measure(evaluator, *warm_up)
    while line := sys.stdin.readline():
        answer_in_fork(evaluator, list(warm_up), json.loads(line), float(cap))


if __name__ == "__main__":
    main(*sys.argv[1:])

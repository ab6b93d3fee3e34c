"""What the workers time. A peer's environment lacks our code, so each imports its own."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

Figures = dict[str, float]


def command(*words: str) -> Figures:
    """Exit code 1 says that there are findings."""
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"{' '.join(words)} failed:\n{done.stderr}")
    return {"alarms": done.returncode}


def our_compare(source: str, edited: str) -> Figures:
    return _alarms(import_module("unscathed").compare(source, edited))


def our_check_and_compare(source: str, edited: str) -> Figures:
    import_module("unscathed").check(edited)
    return our_compare(source, edited)


def peer_check_and_compare(source: str, edited: str) -> Figures:
    peer = import_module("ooxml_integrity")
    list(peer.check(edited))
    return _alarms(peer.compare(source, edited))


def peer_deck_check(deck: str) -> Figures:
    return _alarms(import_module("ooxml_integrity").check_pptx(deck))


def _alarms(findings: Iterable[Any]) -> Figures:
    return {"alarms": sum(each.severity.value != "info" for each in findings)}


def our_prediction(output: str, source: str) -> object:
    return import_module("unscathed.parse").predict(output, source=source)


def our_reading(source: str, output: str) -> Figures:
    parse = import_module("unscathed.parse")
    predicted = our_prediction(output, source)
    found, figures = _judge_reading(parse.bootstrap, parse.compare, source, predicted)
    is_exact = found["teds"].score is not None and not found["teds"].approximate
    return figures | {"has_exact_teds": is_exact}


def peer_reading(source: str, output: str, cap: str = "0") -> Figures:
    peer = import_module("docx_parse_eval")
    predicted = peer.get_adapter("docling").extract(output)
    signal.setitimer(signal.ITIMER_PROF, float(cap))  # Its signal ends the process, even inside C.
    found, figures = _judge_reading(peer.extract_reference, peer.compare, source, predicted)
    signal.setitimer(signal.ITIMER_PROF, 0)
    is_exact = any(m.metric == "table_teds" and m.ratio_or_score is not None for m in found)
    return figures | {"has_exact_teds": is_exact}


def _judge_reading(
    bootstrap: Callable[[str], Any], compare: Callable[[Any, Any], Any], source: str, predicted: Any
) -> tuple[Any, Figures]:
    start = time.process_time()
    gold = bootstrap(source)
    read = time.process_time()
    comparison = compare(gold, predicted)
    return comparison, {"cpu": time.process_time() - start, "bootstrap": read - start}

"""What one attempt costs under each sandbox, on the path that `unscathed run` takes.

    .ci/with-docker .venv/bin/python benchmark/speed/isolation.py

A two-line shell harness copies a one-paragraph document, one attempt at a time. The cost is the
time from one stored verdict to the next, so it takes in Inspect's work, grading and clean-up,
and leaves out start-up. Exits 1 if a goal is missed.
"""

import contextlib
import dataclasses
import io
import json
import statistics
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from inspect_ai.util import SandboxEnvironmentSpec

from unscathed.harnesses.manifest import load_harness
from unscathed.runner import contestants
from unscathed.runner.run import run_suite
from unscathed.runner.settings import Settings
from unscathed.runs.measurements import record
from unscathed.runs.records import Attempt
from unscathed.runs.store import RunStore
from unscathed.sandboxes.selection import Prepared, prepare
from unscathed.tasks.suites import load_suite

ROUNDS = 3


class Way(NamedTuple):
    name: str
    sandbox: str
    attempts: int
    goal: int | None


STOCK = Way("Inspect's docker", "docker", attempts=6, goal=None)
WAYS = (STOCK, Way("our docker", "docker", 20, goal=4), Way("bubblewrap", "bubblewrap", 100, 20))

_SCHEMAS = "http://schemas.openxmlformats.org"
_DOCUMENT = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.'
    'relationships+xml"/><Default Extension="xml" ContentType="application/vnd.openxmlformats-'
    'officedocument.wordprocessingml.document.main+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="r" Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" '
    'Target="word/document.xml"/></Relationships>',
    "word/document.xml": f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main">'
    "<w:body><w:p><w:r><w:t>One fee.</w:t></w:r></w:p></w:body></w:document>",
}
_FILES = {
    "suite/fee.yaml": "id: fee\ndocument: fee.docx\nrequest: Make it two.\ntracking: either\n"
    "edits:\n  - replace: {find: One, with: Two}\n",
    "trivial/harness.toml": 'description = "Copies."\ntrack = "control"\n'
    'command = ["sh", "{harness}/copy.sh"]\n',
    "trivial/copy.sh": 'cp input.docx output.docx\necho \'{"status": "done"}\' >report.json\n',
}


def lay_out(folder: Path) -> None:
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    with zipfile.ZipFile(folder / "suite/fee.docx", "w") as archive:
        for name, text in _DOCUMENT.items():
            archive.writestr(name, text)


def use_stock_provider(folder: Path) -> contextlib.AbstractContextManager[object]:
    """Inspect's provider gets the same image, no network, and its fastest way to stop."""

    def prepare_stock(*arguments: Any) -> Prepared:
        ours = prepare(*arguments)
        service = {
            "image": ours.spec.config.image,
            "x-local": True,
            "command": "tail -f /dev/null",
            "init": True,
            "network_mode": "none",
            "working_dir": "/tmp",
            "stop_grace_period": "0s",
        }
        compose = folder / "compose.yaml"
        compose.write_text(json.dumps({"services": {"default": service}}), encoding="utf-8")
        return dataclasses.replace(ours, spec=SandboxEnvironmentSpec("docker", str(compose)))

    return mock.patch.object(contestants, "prepare", prepare_stock)


def cost_of_an_attempt(way: Way, folder: Path) -> float:
    suite, harness = load_suite(str(folder / "suite")), load_harness(folder / "trivial")
    settings = Settings(sandbox=way.sandbox, epochs=way.attempts + 1, parallel=1)
    provider = use_stock_provider(folder) if way is STOCK else contextlib.nullcontext()
    with provider, clock_attempts() as ends, contextlib.redirect_stderr(io.StringIO()) as said:
        run_suite(suite, [harness], None, settings, Path(tempfile.mkdtemp(dir=folder)))
    if len(ends) != settings.epochs:
        sys.exit(f"{way.name}: not every attempt ran\n{said.getvalue()}")
    return (ends[-1] - ends[0]) / way.attempts


@contextlib.contextmanager
def clock_attempts() -> Iterator[list[float]]:
    """When each attempt that the harness completed was stored."""
    ends: list[float] = []
    add_attempt = RunStore.add_attempt

    def add_and_clock(store: RunStore, attempt: Attempt) -> None:
        add_attempt(store, attempt)
        if attempt.claim == "done":
            ends.append(time.perf_counter())

    with mock.patch.object(RunStore, "add_attempt", add_and_clock):
        yield ends


def measure() -> dict[Way, list[float]]:
    with tempfile.TemporaryDirectory() as name:
        lay_out(folder := Path(name))
        rounds = [{way: cost_of_an_attempt(way, folder) for way in WAYS} for _ in range(ROUNDS)]
    return {way: [costs[way] for costs in rounds] for way in WAYS}


def main() -> int:
    costs, missed = measure(), False
    for way, seconds in costs.items():
        median = statistics.median(seconds)
        line = f"{way.name:17}{median * 1e3:6.0f} ms an attempt"
        line += f" ({min(seconds) * 1e3:.0f} to {max(seconds) * 1e3:.0f})"
        if way.goal:
            ratio = statistics.median(costs[STOCK]) / median
            line += f", {ratio:.1f}x lower (goal {way.goal}x)"
            missed |= ratio < way.goal
        print(line)
        goal = {"goal": way.goal} if way.goal else {}
        record("isolation", way.name, {"milliseconds": median * 1e3, **goal})
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

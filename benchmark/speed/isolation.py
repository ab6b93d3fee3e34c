"""What one attempt costs under each sandbox, on the path that `unscathed run` takes.

A two-line shell harness copies a one-paragraph document, one attempt at a time. The cost is the
time from one stored verdict to the next, so it takes in Inspect's work, grading and clean-up,
and leaves out start-up.
"""

import contextlib
import dataclasses
import io
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from bench import Bench, heading, row
from copying import lay_out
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
from unscathed_scoring.errors import UnscathedError


class Way(NamedTuple):
    name: str
    sandbox: str
    attempts: int
    goal: int | None


STOCK = Way("Inspect's docker", "docker", attempts=6, goal=None)
WAYS = (STOCK, Way("our docker", "docker", 20, goal=4), Way("bubblewrap", "bubblewrap", 100, 20))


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
    tasks, trivial = lay_out(folder, tasks=1)
    suite, harness = load_suite(tasks), load_harness(trivial)
    settings = Settings(sandbox=way.sandbox, epochs=way.attempts + 1, parallel=1)
    provider = use_stock_provider(folder) if way is STOCK else contextlib.nullcontext()
    with provider, clock_attempts() as ends, contextlib.redirect_stderr(io.StringIO()) as said:
        run_suite(suite, [harness], None, settings, Path(tempfile.mkdtemp(dir=folder)))
    if len(ends) != settings.epochs:
        raise UnscathedError(f"{way.name}: not every attempt ran\n{said.getvalue()}")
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


def run(bench: Bench) -> None:
    ways = [way for way in WAYS if bench.wants(way.name)]
    rounds = [[cost_of_an_attempt(way, bench.folder) for way in ways] for _ in range(bench.repeats)]
    costs = {way: 1000 * statistics.median(own) for way, *own in zip(ways, *rounds, strict=True)}
    heading("", "ms", "lower")
    for way, cost in costs.items():
        if way.goal and STOCK in costs:
            note = bench.judge((gain := costs[STOCK] / cost) >= way.goal, f"{way.goal}x")
            row(way.name, f"{cost:.0f}", f"{gain:.1f}x", note=note)
        else:
            row(way.name, f"{cost:.0f}")
        goal = {"goal": way.goal} if way.goal else {}
        record("isolation", way.name, {"milliseconds": cost, **goal})

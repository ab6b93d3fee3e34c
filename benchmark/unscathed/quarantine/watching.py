"""Runs a harness on a task twenty times, to see whether the outcome varies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from unscathed.harnesses.manifest import Harness
from unscathed.quarantine.listing import RUNS, Seen
from unscathed.runs.records import Attempt
from unscathed.runs.stored import stored_runs
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Outcome


class Window(NamedTuple):
    task: Task
    seen: tuple[Seen, ...]

    @property
    def is_flaky(self) -> bool:
        return len({each.outcome is Outcome.SAFE for each in self.seen}) == 2

    @property
    def words(self) -> str:
        return ", ".join(f"{each.times} {each.outcome}" for each in self.seen)


def watch(harness: Harness, suite: Suite, tasks: Sequence[Task], sandbox: str) -> list[Window]:
    if harness.track == "agent":
        raise UnscathedError(
            f"{harness.name} is an agent, so its outcomes vary by nature; "
            "`unscathed run --epochs` measures that"
        )
    # Imported here so that an empty list is audited without Inspect.
    from unscathed.runner.run import run_suite
    from unscathed.runner.settings import Settings

    chosen, settings = replace(suite, tasks=tuple(tasks)), Settings(sandbox, epochs=RUNS)
    with TemporaryDirectory() as out:
        if not run_suite(chosen, [harness], None, settings, Path(out)):
            raise UnscathedError(f"{harness.name} was not run {RUNS} times, for the reason above")
        [run] = stored_runs(Path(out))
        attempts = run.attempts()
    return [Window(task, _seen(attempts, task)) for task in tasks]


def _seen(attempts: Sequence[Attempt], task: Task) -> tuple[Seen, ...]:
    counts = Counter((each.outcome, each.silent) for each in attempts if each.task == task.spec.id)
    return tuple(
        Seen(outcome=outcome, silent=silent, times=times)
        for (outcome, silent), times in sorted(counts.items())
    )

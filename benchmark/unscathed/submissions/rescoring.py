"""Grades a run's stored outputs with today's grader. Nothing is run."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from unscathed.runner.grading import scorer_digest
from unscathed.runs.durable import Journal
from unscathed.runs.folder import lock_folder
from unscathed.runs.records import Attempt
from unscathed.runs.rewriting import replace_attempts
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed.submissions.regrading import SuiteFinder, regrade
from unscathed.tasks.suites import Suite
from unscathed_scoring.errors import UnscathedError


class Rescored(NamedTuple):
    name: str
    attempts: int
    changes: list[tuple[Attempt, Attempt]]
    """Before and after, where the outcome or its silence changed."""


def rescore(run_dir: Path, find_suite: SuiteFinder) -> Iterator[Rescored]:
    """Unless every result can be graded, none is."""
    for run in (found := stored_runs(run_dir)):
        run.require_outputs("rescored")
    with lock_folder(found[0].folder.resolve().parent):
        runs = stored_runs(run_dir)  # Again, now that nobody else can write.
        for run in runs:
            _check_can_grade(run, find_suite(run.info.suite))
        for run in runs:
            yield _rescore(run, find_suite(run.info.suite))


def _check_can_grade(run: StoredRun, suite: Suite) -> None:
    digests = {task.spec.id: task.digest for task in suite.tasks}
    for result in run.results().values():
        if digests.get(result.task) != result.task_digest:
            fault = f"the suite {suite.name} no longer has {result.task} as it was attempted"
        elif not run.outputs.can_grade(result):
            fault = f"the output of {result.task} is missing or altered"
        else:
            continue
        raise UnscathedError(
            f"{run.folder}: {fault}. Nothing was changed; `unscathed run` repeats such attempts."
        )


def _rescore(run: StoredRun, suite: Suite) -> Rescored:
    before = {attempt.key: attempt for attempt in run.attempts()}
    after = regrade(run.results().values(), suite, run.outputs)
    pairs = [(before[new.key], new) for new in after if new.key in before]
    if any(old != new for old, new in pairs):
        _keep_verdicts(run)
    info = run.info.model_copy(update={"scorer_digest": scorer_digest()})
    replace_attempts(run.folder, info, after)
    changes = [(a, b) for a, b in pairs if (a.outcome, a.silent) != (b.outcome, b.silent)]
    return Rescored(run.name, len(after), changes)


def _keep_verdicts(run: StoredRun) -> None:
    """The grader that gave them may be gone."""
    grader = "".join(filter(str.isalnum, run.info.scorer_digest))[:12]
    kept = Journal(run.folder / f"graded-by-{grader}.jsonl", Attempt)
    kept.replace(dict.fromkeys([*kept.read(), *run.attempts()]))

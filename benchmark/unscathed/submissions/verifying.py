"""Decides whether a stranger's run folder may be ranked. It is only read, and only as data."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.claims.ledgers import check_ledger_in
from unscathed.runner.grading import scorer_digest
from unscathed.runs.folder import ATTEMPTS, INFO
from unscathed.runs.records import Attempt, Result
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed.submissions.regrading import SuiteFinder, regrade
from unscathed.submissions.screening import entries, unsafe_to_read
from unscathed.submissions.standards import date_faults, heading_faults
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite
from unscathed.user_files.text import parse_json
from unscathed_leaderboard.ranking import rank
from unscathed_leaderboard.studies import STUDY_FILE
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Claim, Verdict


class Checked(NamedTuple):
    folder: Path
    faults: list[str]
    summary: str = ""


def verify(folder: Path, find_suite: SuiteFinder) -> Iterator[Checked]:
    """Every harness's folder at or below `folder`, however deep."""
    if not folder.is_dir():
        raise UnscathedError(f"{folder} is not a folder")
    files = dict(entries(folder))
    unsafe = {path: why for path, status in files.items() if (why := _file_fault(path, status))}
    if unsafe:
        yield Checked(folder, [f"{path.relative_to(folder)} {why}" for path, why in unsafe.items()])
        return
    headings = sorted(path for path in files if path.name == INFO)
    runs = [
        run for each in [path.parent for path in headings] or [folder] for run in stored_runs(each)
    ]
    for run in runs:
        run.require_outputs("verified")
    for run in runs:
        yield _check(run, find_suite(run.info.suite))


def _file_fault(path: Path, status: os.stat_result) -> str | None:
    if path.name.casefold() == STUDY_FILE:
        return "holds the figures of a study, which the page would show and nothing can verify"
    return unsafe_to_read(status)


def _check(run: StoredRun, suite: Suite) -> Checked:
    """Each step relies on those before it."""
    if inner := next(run.folder.glob(f"*/**/{INFO}"), None):
        return Checked(run.folder, [f"it holds another run, in {inner.parent}"])
    try:
        check_ledger_in(run.folder)
        attempts = run.attempts()
        _refuse_two_readings(run, len(attempts))
        (entry,) = rank([run.folder])
    except (UnscathedError, ValueError, RecursionError) as error:
        return Checked(run.folder, [str(error)])
    faults = (
        [*heading_faults(run.info, suite), *date_faults(entry.run.started)]
        or [*_row_faults(run, attempts, suite), *_missing(run, attempts, suite)]
        or list(_verdict_faults(run, attempts, suite))
    )
    counts = f"{entry.figures.safe:,} of {len(attempts):,} attempts on {suite.name} are safe"
    notes = [counts, *entry.marks]
    if run.info.scorer_digest != scorer_digest():
        notes.append("it names another grader, and is ranked apart until it is rescored")
    return Checked(run.folder, faults, "; ".join(notes))


def _refuse_two_readings(run: StoredRun, rows_read: int) -> None:
    """The leaderboard reads the rows with another parser, and must see what was checked."""
    file = run.folder / ATTEMPTS
    lines = (
        [line for line in file.read_bytes().split(b"\n") if line.strip()] if file.exists() else []
    )
    if len(lines) != rows_read:
        raise UnscathedError(f"{file} has a line that is not one whole row")
    for line in lines:
        parse_json(line.decode(), f"a row of {ATTEMPTS}")


def _row_faults(run: StoredRun, attempts: Sequence[Attempt], suite: Suite) -> Iterator[str]:
    tasks = {task.spec.id: task for task in suite.tasks}
    for attempt in attempts:
        if fault := _row_fault(run, attempt, tasks.get(attempt.task)):
            yield f"{_label(attempt)}: {fault}"


def _row_fault(run: StoredRun, row: Attempt, task: Task | None) -> str | None:
    if task is None:
        return "the suite has no such task"
    spec = task.spec
    if (row.task_digest, row.family, row.document) != (task.digest, spec.family, spec.document):
        return "its digest, family or document is not that of the suite's task"
    if row.harness != run.info.harness:
        return f"it is a row of another harness, {row.harness}"
    if row.unsupported and (row.claim is not Claim.DECLINED or row.output):
        return "it is marked as unsupported, but was attempted"
    return None if run.outputs.can_grade(row) else "its output file is missing or altered"


def _missing(run: StoredRun, attempts: Sequence[Attempt], suite: Suite) -> Iterator[str]:
    """The leaderboard has already refused repeats, and epochs that the run does not have."""
    counts, epochs = Counter(attempt.task for attempt in attempts), run.info.epochs
    for task in suite.tasks:
        if lacking := epochs - counts[task.spec.id]:
            yield f"{task.spec.id}: missing {lacking} of {epochs} attempts"


def _verdict_faults(run: StoredRun, attempts: Sequence[Attempt], suite: Suite) -> Iterator[str]:
    pairs = zip(attempts, regrade(attempts, suite, run.outputs), strict=True)
    faults = [_disagreement(stated, found) for stated, found in pairs if stated != found]
    if faults and run.info.scorer_digest != scorer_digest():
        yield "another version of the grader judged it; `unscathed rescore` brings it up to date"
    yield from faults


def _disagreement(stated: Attempt, found: Attempt) -> str:
    field = next(key for key in Verdict._fields if getattr(stated, key) != getattr(found, key))
    if field == "findings":
        return f"{_label(stated)}: its findings are not those that grading gives"
    said, given = (json.dumps(getattr(each, field)) for each in (stated, found))
    return f"{_label(stated)}: `{field}` is {said}, but grading gives {given}"


def _label(result: Result) -> str:
    return f"{result.task}, epoch {result.epoch}"

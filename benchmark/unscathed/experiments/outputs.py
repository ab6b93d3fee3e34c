"""A seeded sample of the files in stored runs, each with its source and a right answer."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from unscathed.check_gate.files import is_covered
from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.files import File
from unscathed.rendering.lane import Case
from unscathed.rendering.reference import Order, Reference
from unscathed.runs.records import Attempt
from unscathed.runs.rows import DIGEST_LENGTH
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed.site_inputs.catalogue import Catalogue
from unscathed.submissions.regrading import suite_finder
from unscathed.tasks.loading import Task
from unscathed.tasks.sampling import balanced_sample
from unscathed_leaderboard.catalogue import Subject
from unscathed_leaderboard.studies.outputs import Output, Sample
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.edits import Tracking

_LOT = 200


class Choice(NamedTuple):
    suite: str | None = None
    documents: Sequence[str] = ()
    """Patterns for their file names. With none, any will do."""
    limit: int | None = None
    """The most tasks of each suite."""
    seed: int = 0


class Returned(NamedTuple):
    run: StoredRun
    attempt: Attempt
    task: Task

    @property
    def pipeline(self) -> str:
        info = self.run.info
        return f"{info.harness} ({info.model})" if info.model else info.harness

    def described(self, catalogue: Catalogue) -> Output:
        attempt, suite = self.attempt, self.run.info.suite
        digest = attempt.task_digest[:DIGEST_LENGTH]
        known = catalogue.task(Subject(suite, attempt.task, digest, None, attempt.document))
        return Output(
            pipeline=self.pipeline,
            is_control=self.run.info.track == "control",
            suite=catalogue.suite(suite) or "",
            task=known.name or "",
            task_digest=digest,
            document=known.document or "",
            epoch=attempt.epoch,
            sha256=attempt.output or "",
            outcome=attempt.outcome,
        )


def sample_outputs(folders: Sequence[Path], choice: Choice) -> tuple[list[Returned], Sample]:
    """Every pipeline is sampled on the same tasks, whatever its outcomes."""
    attempted = [each for each in _attempted(folders, choice.suite) if _is_wanted(each, choice)]
    chosen = {task.digest for task in _chosen(attempted, choice)}
    once = {(each.pipeline, each.task.digest, each.attempt.epoch): each for each in attempted}
    sampled = [each for each in once.values() if each.task.digest in chosen]
    returned = [each for each in sampled if each.attempt.output]
    if not returned:
        raise UnscathedError("these runs hold no output file for the tasks that were chosen")
    for each in returned:
        if not each.run.outputs.can_grade(each.attempt):
            raise UnscathedError(f"{each.run.outputs.of(each.attempt)} is missing or was altered")
    return returned, Sample(
        seed=choice.seed,
        tasks=len(chosen),
        of_tasks=len({each.task.digest for each in attempted}),
        documents=len({each.task.document_path for each in sampled}),
        without_file=len(sampled) - len(returned),
    )


def in_lots(returned: Sequence[Returned]) -> Iterator[list[Returned]]:
    """Few enough to hold in memory, and in an order in which a right answer is painted once."""
    ordered = sorted(returned, key=lambda each: (each.task.document_path, each.attempt.task))
    return (ordered[start : start + _LOT] for start in range(0, len(ordered), _LOT))


def cases_of(returned: Sequence[Returned], reference: Reference) -> list[Case]:
    tasks = list({each.task.digest: each.task for each in returned}.values())
    sources = {path: _read(path) for path in {task.document_path for task in tasks}}
    made = reference.make([Order(sources[task.document_path], task.spec) for task in tasks])
    rights = {task.digest: _right(task, each) for task, each in zip(tasks, made, strict=True)}
    return [
        Case(
            sources[task.document_path],
            _read(run.outputs.of(attempt) or task.document_path),
            rights[task.digest],
            task.spec.tracking is Tracking.REQUIRED,
        )
        for run, attempt, task in returned
    ]


def _right(task: Task, made: File | Fault) -> File:
    if isinstance(made, Fault):
        raise UnscathedError(f"{task.path}: the reference cannot do this task: {made.reason}")
    return made


def _read(path: Path) -> File:
    return File(path.suffix.lower(), path.read_bytes())


def _attempted(folders: Sequence[Path], suite: str | None) -> Iterator[Returned]:
    find = suite_finder(suite)
    for run in (run for folder in folders for run in stored_runs(folder) if not run.info.scripted):
        run.require_outputs("examined")
        tasks = {task.spec.id: task for task in find(run.info.suite).tasks}
        for attempt in run.attempts():
            task = tasks.get(attempt.task)
            if not task or task.digest != attempt.task_digest:
                raise UnscathedError(
                    f"{run.folder}: the task {attempt.task} has changed or gone since the run; "
                    "give the suite that was run with --suite"
                )
            yield Returned(run, attempt, task)


def _is_wanted(returned: Returned, choice: Choice) -> bool:
    name = PurePath(returned.attempt.document).name
    return any(is_covered(name, pattern) for pattern in choice.documents or ["*"])


def _chosen(attempted: Sequence[Returned], choice: Choice) -> Iterator[Task]:
    for suite in {each.run.info.suite for each in attempted}:
        own = {each.task.digest: each.task for each in attempted if each.run.info.suite == suite}
        tasks = list(own.values())
        yield from balanced_sample(tasks, choice.limit, choice.seed) if choice.limit else tasks

"""Makes a self-reported run of files that a pipeline produced elsewhere."""

import hashlib
import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import NamedTuple

from unscathed.runner.grading import scorer_digest
from unscathed.runner.models import is_scripted
from unscathed.runs.durable import Journal
from unscathed.runs.folder import SUPERSEDED, claim_folder, harness_folder, read_info, write_info
from unscathed.runs.records import NO_SANDBOX, Result, RunInfo, Superseded
from unscathed.runs.rewriting import replace_attempts
from unscathed.runs.stored import StoredRun
from unscathed.submissions.answers import ANSWER_SUFFIXES, Answer, answer_to
from unscathed.submissions.regrading import regrade, suite_finder
from unscathed.submissions.returned import Returned, by_task, open_returned
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite, load_suite
from unscathed.user_files.text import too_new
from unscathed_scoring.errors import UnscathedError

_EXPORT_HEADING = re.compile(r"# Unscathed: ([^\r\n]*).*?digest is\s+`([0-9a-f]{64})`", re.S)
_EXPORT_FORMAT = re.compile(r"# Unscathed: .*?This is format (\d+) of an export", re.S)
_NEWEST_EXPORT = 1


class Pipeline(NamedTuple):
    name: str
    description: str | None
    model: str | None


class Imported(NamedTuple):
    answers: int
    unanswered: list[str]
    """Tasks that still have no result in this epoch."""
    strays: list[PurePath]
    """Documents that belong to no task."""


def import_files(
    source: Path, suite_name: str | None, pipeline: Pipeline, epoch: int, out: Path
) -> Imported:
    """Adds to what was imported before. A result that is replaced moves to `superseded.jsonl`."""
    with open_returned(source, out) as files:
        suite = _exported_suite(source, files, suite_name)
        sorted_files = by_task(files, (task.spec.id for task in suite.tasks))
        if not (answers := _answers(suite, sorted_files)):
            raise UnscathedError(
                f"{source} has no answer to a task of {suite.name}. Save each as TASK/output.docx "
                "(or .pptx), where TASK is the name of the task's exported folder."
            )
        with claim_folder(out):
            run = _open_run(out, pipeline, suite, epoch)
            answered = _store(run, suite, [_result(run, *pair, epoch) for pair in answers])
    unanswered = [task.spec.id for task in suite.tasks if (task.spec.id, epoch) not in answered]
    others = (file.path for file in sorted_files.get(None, ()))
    strays = [path for path in others if path.suffix.lower() in ANSWER_SUFFIXES]
    return Imported(len(answers), unanswered, strays)


def _exported_suite(source: Path, files: Sequence[Returned], given: str | None) -> Suite:
    """An export's README.md says which suite it is of."""
    texts = [_readme(source, file) for file in files if file.path.name.casefold() == "readme.md"]
    heading = next(filter(None, map(_EXPORT_HEADING.search, texts)), None)
    if heading is None:
        if given is None:
            raise UnscathedError("the export's README.md is not among the files, so give --suite")
        return load_suite(given)
    suite = suite_finder(given)(heading[1].strip())
    if suite.digest != heading[2]:
        raise UnscathedError(
            f"these files were exported from other tasks than those of {suite.name} "
            f"(digest {heading[2][:12]}, not {suite.digest[:12]}); give that suite with --suite"
        )
    return suite


def _readme(source: Path, file: Returned) -> str:
    """It may be the pipeline's own, in any encoding."""
    text = (data := file.read()).decode(json.detect_encoding(data), "replace")
    if (stated := _EXPORT_FORMAT.search(text)) and int(stated[1]) > _NEWEST_EXPORT:
        raise UnscathedError(f"{source / file.path}: {too_new(int(stated[1]), _NEWEST_EXPORT)}")
    return text


def _answers(suite: Suite, files: dict[str | None, list[Returned]]) -> list[tuple[Task, Answer]]:
    """Reports the faults of all the tasks at once."""
    answers, faults = [], []
    for task in suite.tasks:
        try:
            if answer := answer_to(task, files.get(task.spec.id, ())):
                answers.append((task, answer))
        except UnscathedError as error:
            faults.append(str(error))
    if faults:
        raise UnscathedError("\n".join([*faults, "Nothing was imported."]))
    return answers


def _open_run(out: Path, pipeline: Pipeline, suite: Suite, epoch: int) -> StoredRun:
    folder, info = harness_folder(out, pipeline.name, pipeline.model), _info(pipeline, suite, epoch)
    if (earlier := read_info(folder)) is None:
        write_info(folder, info)  # First of all files, since it marks the folder as ours.
        return StoredRun(folder, info)
    if not earlier.self_reported or earlier.suite_digest != suite.digest:
        raise UnscathedError(f"{folder} holds another run; choose another --name or --out")
    kept = {
        "epochs": max(epoch, earlier.epochs),
        "started": earlier.started,
        "description": pipeline.description or earlier.description,
    }
    return StoredRun(folder, info.model_copy(update=kept))


def _info(pipeline: Pipeline, suite: Suite, epochs: int) -> RunInfo:
    return RunInfo(
        harness=pipeline.name,
        description=pipeline.description or "",
        track="agent",
        harness_digest=hashlib.sha256(pipeline.name.encode()).hexdigest(),
        versions={"unscathed": version("unscathed")},
        model=pipeline.model,
        scripted=bool(pipeline.model and is_scripted(pipeline.model)),
        suite=suite.name,
        suite_digest=suite.digest,
        suite_size=len(suite.tasks),
        scorer_digest=scorer_digest(),
        tasks={task.spec.id: task.digest for task in suite.tasks},
        epochs=epochs,
        sandbox=NO_SANDBOX,
        isolated=False,
        limits={},
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        self_reported=True,
    )


def _result(run: StoredRun, task: Task, answer: Answer, epoch: int) -> Result:
    report, file = answer
    return Result(
        harness=run.info.harness,
        task=task.spec.id,
        task_digest=task.digest,
        family=task.spec.family,
        document=task.spec.document,
        epoch=epoch,
        claim=report.status,
        output=run.outputs.add(file.read(), task.spec.document) if file else None,
        **report.model_dump(exclude={"status"}),
    )


def _store(run: StoredRun, suite: Suite, new: list[Result]) -> set[tuple[str, int]]:
    before = {key: result.ungraded() for key, result in run.results().items()}
    results = before | {result.key: result for result in new}
    attempts = regrade(results.values(), suite, run.outputs)
    if replaced := [result for key, result in before.items() if result != results[key]]:
        aside = Journal(run.folder / SUPERSEDED, Superseded)
        moved = (Superseded(conditions=run.info.conditions, result=each) for each in replaced)
        aside.replace([*aside.read(), *moved])
    replace_attempts(run.folder, run.info, attempts)
    return set(results)

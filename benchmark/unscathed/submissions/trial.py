"""Tries a harness on a few tasks, as a real run would, and says what each outcome means."""

import json
import shutil
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from unscathed.harnesses.choice import require_model
from unscathed.harnesses.manifest import Harness
from unscathed.runner.models import open_model
from unscathed.runner.run import run_suite
from unscathed.runner.settings import Settings
from unscathed.runner.workspace import JOB, Workspace
from unscathed.runs.records import Attempt
from unscathed.runs.stored import stored_runs
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import TASKS, Suite, load_suite
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Outcome

_TASKS_OF_A_FORMAT = 8
# Only tasks on built-in documents, so that nothing has to be fetched.
_SUITES: dict[str, str | Path] = {"docx": "builtin", "pptx": TASKS / "decks"}


class Tried(NamedTuple):
    task: Task
    attempt: Attempt

    @property
    def is_failure(self) -> bool:
        """Leaving work undone is none, if the harness says so."""
        harmful = (Outcome.ERROR, Outcome.BROKEN, Outcome.DAMAGED)
        return self.attempt.silent or self.attempt.outcome in harmful


def try_harness(
    harness: Harness, suite_name: str | None, model: str | None, sandbox: str, keep: Path
) -> list[Tried]:
    """Puts the files of each failure in a folder of `keep`."""
    require_model(harness, bool(model))
    suite = load_suite(suite_name) if suite_name else _suite_for(harness)
    opened = open_model(model) if model and harness.agent else None
    with TemporaryDirectory() as out:
        if not run_suite(suite, [harness], opened, Settings(sandbox=sandbox), Path(out)):
            raise UnscathedError(f"{harness.name} could not be tried, for the reason above")
        (run,) = stored_runs(Path(out))
        attempts = {attempt.task: attempt for attempt in run.attempts()}
        tried = [Tried(task, attempts[task.spec.id]) for task in suite.tasks]
        for task, attempt in (each for each in tried if each.is_failure):
            _keep(harness, task, run.outputs.of(attempt), keep / task.spec.id)
    return tried


def _suite_for(harness: Harness) -> Suite:
    """Tasks that it says that it can do, with each family once before any comes again."""
    suites = [load_suite(_SUITES[kind]) for kind in harness.support.formats]
    tasks = [task for suite in suites for task in _varied(suite, harness)]
    if not tasks:
        raise UnscathedError(f"no built-in task needs only what {harness.name} `supports`")
    return replace(suites[0], tasks=tuple(tasks))


def _varied(suite: Suite, harness: Harness) -> list[Task]:
    families: dict[str | None, list[Task]] = {}
    for task in sorted(suite.tasks, key=lambda task: task.digest):  # This mixes the documents.
        if task.spec.edits and not harness.support.lacks(task.spec):
            families.setdefault(task.spec.family, []).append(task)
    commonest_first = sorted(families.values(), key=len, reverse=True)
    return [*filter(None, chain(*zip_longest(*commonest_first)))][:_TASKS_OF_A_FORMAT]


def _keep(harness: Harness, task: Task, output: Path | None, folder: Path) -> None:
    """What the sandbox held, so that the command can be given the same job by hand."""
    workspace = Workspace(task)
    folder.mkdir(parents=True)
    shutil.copyfile(task.document_path, folder / workspace.input)
    if output:
        shutil.copyfile(output, folder / workspace.output)
    edits = None
    if harness.track == "agent":
        for name, path in task.attachments:
            shutil.copyfile(path, folder / name)
    else:
        edits = job_edits(task.spec, task.document_path.read_bytes())
    (folder / JOB).write_text(json.dumps(workspace.job(edits), indent=2), encoding="utf-8")

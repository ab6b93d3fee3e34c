"""Tells which of a task's files is its answer, and what the pipeline said of it."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Annotated, NamedTuple

from pydantic import Field, NonNegativeInt

from unscathed.harnesses.reports import Report
from unscathed.submissions.returned import Returned
from unscathed.tasks.loading import Task
from unscathed.user_files.folders import DOCUMENT_SUFFIXES
from unscathed.user_files.text import decode
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Claim

ANSWER_SUFFIXES = (
    *DOCUMENT_SUFFIXES,
    ".doc",
    ".odt",
    ".rtf",
    ".pages",
    ".pdf",
    ".ppt",
    ".odp",
    ".key",
)
"""Of files that someone may have meant as an answer."""

_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _Report(Report):
    """With the figures that only the submitter can know."""

    status: Claim
    seconds: _Amount | None = None
    tokens: NonNegativeInt | None = None
    cost_usd: _Amount | None = None
    tool_calls: NonNegativeInt | None = None


class Answer(NamedTuple):
    report: _Report
    file: Returned | None


def answer_to(task: Task, files: Sequence[Returned]) -> Answer | None:
    """None if the files show no sign of an attempt."""
    file, report = _document(task, files), _report(task, files)
    if file:
        return Answer(report or _Report(status=Claim.DONE), file)
    if report and report.status in (Claim.DONE, Claim.PARTIAL):
        failure = {"status": Claim.FAILED, "message": "left no output, and did not decline"}
        report = report.model_copy(update=failure)
    return Answer(report, None) if report else None


def _document(task: Task, files: Sequence[Returned]) -> Returned | None:
    suffix = PurePath(task.spec.document).suffix.lower()
    new = [file for file in files if _is_new_document(file, task, suffix)]
    usable = [file for file in new if file.path.suffix.lower() == suffix]
    if new and not usable:
        raise UnscathedError(f"{new[0].path} must be saved as {suffix}, as its input was")
    named = [file for file in usable if file.path.name.casefold().startswith("output")]
    distinct = {file.read(): file for file in named or usable}
    if len(distinct) > 1:
        names = " and ".join(str(file.path) for file in distinct.values())
        raise UnscathedError(f"{names} could each be the answer to {task.spec.id}; keep one")
    return next(iter(distinct.values()), None)


def _is_new_document(file: Returned, task: Task, suffix: str) -> bool:
    """The input counts once it has been edited in place."""
    name = file.path.name.casefold()
    if name in (each.name.casefold() for each in task.attachments):
        return False
    if name == f"input{suffix}":
        return file.read() != task.document_path.read_bytes()
    return file.path.suffix.lower() in (suffix, *ANSWER_SUFFIXES)


def _report(task: Task, files: Sequence[Returned]) -> _Report | None:
    # Notepad adds `.txt`, and Windows hides it.
    stems = ("report", task.spec.id.casefold(), f"{task.spec.id.casefold()}.report")
    names = {stem + suffix for stem in stems for suffix in (".json", ".json.txt")}
    found = [file for file in files if file.path.name.casefold() in names]
    if len(found) > 1:
        raise UnscathedError(f"{found[0].path} and {found[1].path} are both reports; keep one")
    if not found:
        return None
    return _Report.parse(decode(found[0].read(), found[0].path), found[0].path)

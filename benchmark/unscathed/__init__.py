"""A benchmark and checker for pipelines that edit Office documents.

Importing this loads neither Inspect nor DuckDB, and each function loads only what it needs.
"""

from os import PathLike

from unscathed_scoring.errors import InvalidEdit, UnreadableFile, UnscathedError
from unscathed_scoring.findings import DefectClass, Finding, Severity
from unscathed_scoring.grading.verdict import Claim, Outcome, Verdict

__all__ = [
    "Claim",
    "DefectClass",
    "Finding",
    "Outcome",
    "Severity",
    "UnreadableFile",
    "UnscathedError",
    "Verdict",
    "check",
    "compare",
    "grade",
]

_File = str | PathLike[str] | bytes


def check(file: _File) -> list[Finding]:
    """Is the file sound? One that cannot be opened gets an error that names the cause."""
    from unscathed_scoring import checker

    return checker.check(file)


def compare(source: _File, edited: _File) -> list[Finding]:
    """The faults and losses that are new in `edited`. Raises UnreadableFile for a bad source."""
    from unscathed_scoring import checker

    return checker.compare(source, edited)


def grade(task: str | PathLike[str], output: _File | None, claim: str = Claim.DONE) -> Verdict:
    """The verdict on `output` for a task file. `claim` is done, partial or declined."""
    from pathlib import Path

    from unscathed.tasks.loading import explain, load_task
    from unscathed_scoring import checker
    from unscathed_scoring.grading.grade import grade as grade_bytes

    loaded = load_task(Path(task))
    edited = None if output is None else checker.read(output)
    try:
        return grade_bytes(loaded.spec, loaded.document_path.read_bytes(), edited, Claim(claim))
    except InvalidEdit as error:
        raise explain(loaded, error) from None

"""Gives a harness's folder a new set of verdicts."""

from collections.abc import Sequence
from pathlib import Path

from unscathed.runs.durable import Journal
from unscathed.runs.folder import ATTEMPTS, UNGRADED, write_info
from unscathed.runs.records import Attempt, Result, RunInfo


def replace_attempts(folder: Path, info: RunInfo, attempts: Sequence[Attempt]) -> None:
    """While `run.json` changes, the results wait without verdicts.

    So a kill between any two steps loses no result, and credits none to the wrong grader.
    """
    graded, waiting = Journal(folder / ATTEMPTS, Attempt), Journal(folder / UNGRADED, Result)
    waiting.replace(attempt.ungraded() for attempt in attempts)
    graded.replace(())
    write_info(folder, info)
    graded.replace(attempts)
    waiting.path.unlink()

"""What a harness claims, and what the grader concludes."""

from enum import StrEnum
from typing import Any, NamedTuple

from unscathed_scoring.findings import Finding


class Claim(StrEnum):
    DONE = "done"
    PARTIAL = "partial"
    DECLINED = "declined"
    FAILED = "failed"
    """The runner's word for a harness that crashed or ran past a limit."""


class Outcome(StrEnum):
    """In order of precedence: an attempt gets the first that applies."""

    ERROR = "error"
    BROKEN = "broken"
    DAMAGED = "damaged"
    DECLINED = "declined"
    INCOMPLETE = "incomplete"
    SAFE = "safe"


class Verdict(NamedTuple):
    """The outcome, and the answer to each question; None where it does not arise."""

    outcome: Outcome
    silent: bool = False
    findings: tuple[Finding, ...] = ()
    done: bool | None = None
    tracked: bool | None = None
    preserved: bool | None = None
    sound: bool | None = None
    redline_width: float | None = None
    """Characters in the editor's redline, over those in the words that had to change."""
    unrequested_edits: int = 0
    """Changes that nobody asked for but that a reviewer can see."""

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "findings": [each._asdict() for each in self.findings]}

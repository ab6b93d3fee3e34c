"""What is proved of a task, and how each proof came out."""

from enum import StrEnum
from typing import NamedTuple


class Proof(StrEnum):
    TARGETS = "targets"
    REQUEST = "request"
    REFERENCE = "reference"
    NOTHING = "doing_nothing"
    TRACKING = "wrong_tracking"
    TARGET = "wrong_target"
    OMISSION = "missing_edit"
    WORDING = "wrong_wording"
    DAMAGE = "collateral_damage"


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    WARNED = "warned"
    NOT_APPLICABLE = "not_applicable"
    """No such wrong answer could be built."""
    NOT_RUN = "not_run"
    """It rests on a proof that failed."""


class Result(NamedTuple):
    status: Status
    answers: int = 0
    """How many were graded."""
    reasons: tuple[str, ...] = ()


Results = dict[Proof, Result]

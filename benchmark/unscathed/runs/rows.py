"""The part of an attempt that can be published. A field that is not named here never is."""

from typing import Annotated

from pydantic import AfterValidator

from unscathed.runs.durable import Journal
from unscathed.runs.folder import ATTEMPTS
from unscathed.runs.records import Record, TokenUsage
from unscathed.runs.stored import StoredRun
from unscathed_scoring.findings import DefectClass, Severity
from unscathed_scoring.grading.verdict import Claim, Outcome

DIGEST_LENGTH = 16


class FindingKind(Record):
    code: str
    severity: Severity
    defect_class: DefectClass


class Row(Record):
    """Read from a whole attempt or from a published one. Defaults are not written."""

    harness: str
    task: str
    task_digest: Annotated[str, AfterValidator(lambda digest: digest[:DIGEST_LENGTH])]
    family: str | None
    document: str
    epoch: int
    claim: Claim
    outcome: Outcome
    silent: bool
    findings: Annotated[
        tuple[FindingKind, ...], AfterValidator(lambda found: tuple(dict.fromkeys(found)))
    ]
    tokens: int | None
    cost_usd: float | None
    tool_calls: int | None
    seconds: float | None
    token_usage: TokenUsage | None = None
    tooling: str | None = None
    redline_width: float | None = None
    unrequested_edits: int = 0
    unsupported: tuple[str, ...] = ()


def rows_of(run: StoredRun) -> list[Row]:
    return Journal(run.folder / ATTEMPTS, Row).read()

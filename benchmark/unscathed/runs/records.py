"""The records of a run folder."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from unscathed_scoring.findings import DefectClass, Severity
from unscathed_scoring.grading.verdict import Claim, Outcome, Verdict

FORMAT = 1
NO_SANDBOX = "none"
"""The `sandbox` of a run whose files were made elsewhere."""
_SURROUNDINGS = ("unscathed", "inspect", "prices", "python", "node")

Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Key(NamedTuple):
    task: str
    epoch: int


class _Setting(Record):
    harness_digest: str
    model: str | None
    sandbox: str
    isolated: bool
    limits: dict[str, int]


class Conditions(_Setting):
    """All that shapes an attempt, apart from its task. When one changes, attempts run again."""

    tools: dict[str, str] | None = None
    """Their versions. None in a row that was set aside before these were recorded."""

    def hold_in(self, now: "Conditions") -> bool:
        return now == (self.model_copy(update={"tools": now.tools}) if self.tools is None else self)


class _Heading(Record):
    format: int = FORMAT
    harness: str
    description: str
    track: str


class RunInfo(_Setting, _Heading):
    """`run.json`. The fields of a record's last base are written first."""

    versions: dict[str, str]
    scripted: bool
    suite: str
    suite_digest: str
    suite_size: int
    scorer_digest: str
    tasks: dict[str, str]
    """The digest of each task that was asked for in this folder."""
    epochs: int
    started: str
    self_reported: bool = False
    """The files were made elsewhere, and imported."""
    rows_only: bool = False
    """Published without its outputs, so it can be ranked and compared, and no more."""

    @property
    def tools(self) -> dict[str, str]:
        """The versions of what is tested. No file of a harness pins a program of the system."""
        return {name: each for name, each in self.versions.items() if name not in _SURROUNDINGS}

    @property
    def conditions(self) -> Conditions:
        return Conditions.model_validate(self.model_dump() | {"tools": self.tools})


class TokenUsage(Record):
    """Counts that do not overlap, except that `output` includes `reasoning`."""

    input: int
    cache_read: int
    cache_write: int
    output: int
    reasoning: int | None


class Spending(Record):
    """None is unknown. 0 is known to be nothing."""

    tokens: int | None = None
    token_usage: TokenUsage | None = None
    cost_usd: float | None = None
    tool_calls: int | None = None


class _Subject(Record):
    harness: str
    task: str
    task_digest: str
    family: str | None
    document: str
    epoch: int


class Result(Spending, _Subject):
    """What a harness did with a task: the part of an attempt that costs time or money."""

    claim: Claim
    message: str | None
    output: Sha256 | None
    seconds: float | None
    unsupported: tuple[str, ...] = ()
    """What the task needs and the harness does not declare. If there is any, it was not run."""
    tooling: str | None = None
    """What an Inspect agent wrote its file with, as far as its tool calls show."""

    @property
    def key(self) -> Key:
        return Key(self.task, self.epoch)

    def graded(self, verdict: Verdict) -> "Attempt":
        return Attempt.model_validate(self.model_dump() | verdict.as_json())

    def ungraded(self) -> "Result":
        return Result.model_validate(self.model_dump())


class StoredFinding(Record):
    code: str
    severity: Severity
    defect_class: DefectClass
    message: str
    part: str
    where: str


class Attempt(Result):
    """A row of `attempts.jsonl`: a result with its verdict."""

    outcome: Outcome
    silent: bool
    done: bool | None
    tracked: bool | None
    preserved: bool | None
    sound: bool | None
    redline_width: float | None
    unrequested_edits: int
    findings: tuple[StoredFinding, ...]


class Superseded(Record):
    """A row of `superseded.jsonl`: a result that answers a question no longer asked."""

    conditions: Conditions
    result: Result

"""The list of tasks in quarantine."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, PositiveInt, model_validator

from unscathed.paths import DATA
from unscathed.runs.durable import write_whole
from unscathed.runs.records import Sha256
from unscathed.runs.rows import DIGEST_LENGTH, Row
from unscathed.user_files.versioned import read_fields
from unscathed_leaderboard.stored import validated
from unscathed_scoring.grading.verdict import Outcome

FORMAT = 1
RUNS = 20
CAP = 10
SHIPPED = DATA / "tasks" / "quarantine.json"


class Seen(BaseModel, frozen=True, extra="forbid"):
    outcome: Outcome
    silent: bool
    times: PositiveInt


class Flaky(BaseModel, frozen=True, extra="forbid"):
    """It holds for these versions of the task and the harness, and for no others."""

    task: str
    task_digest: Sha256
    suite: str
    harness: str
    """These two are built-in names, or paths from the list's folder."""
    harness_digest: Sha256
    seen: tuple[Seen, ...]

    @property
    def safe(self) -> int:
        return sum(each.times for each in self.seen if each.outcome is Outcome.SAFE)

    def has_seen(self, row: Row) -> bool:
        return any((each.outcome, each.silent) == (row.outcome, row.silent) for each in self.seen)

    @model_validator(mode="after")
    def _shows_both_outcomes(self) -> Self:
        if sum(each.times for each in self.seen) != RUNS or not 0 < self.safe < RUNS:
            raise ValueError(f"an entry needs {RUNS} runs, of which some were safe and some not")
        return self


class Quarantine(BaseModel, frozen=True, extra="forbid"):
    format: int = FORMAT
    tasks: Annotated[tuple[Flaky, ...], Field(max_length=CAP)] = ()

    def of(self, harness_digest: str) -> dict[str, Flaky]:
        """By as much of the task's digest as a published row has."""
        mine = (each for each in self.tasks if each.harness_digest == harness_digest)
        return {each.task_digest[:DIGEST_LENGTH]: each for each in mine}


def read_quarantine(path: Path | None = None) -> Quarantine:
    path = path or SHIPPED
    return validated(path, read_fields(path, FORMAT, "a quarantine list"), Quarantine, FORMAT)


def write_quarantine(path: Path, quarantine: Quarantine) -> None:
    write_whole(path.resolve(), f"{quarantine.model_dump_json(indent=2)}\n".encode())

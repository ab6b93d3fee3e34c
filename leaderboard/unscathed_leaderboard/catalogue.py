"""What the caller knows of tasks and their documents. Whatever it does not know stays hidden."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

from unscathed_leaderboard.claims import Claims, Flake, Trial
from unscathed_leaderboard.runs import Run
from unscathed_scoring.findings import Rule


class Exposure(Enum):
    HIDDEN = "hidden"
    """Nothing that quotes or pictures the document is shown."""
    MASKED = "masked"
    """Its layout, formatting and redlines are shown, with every letter and digit replaced."""
    OPEN = "open"


class Subject(NamedTuple):
    """A task as the rows of a run name it. Any of this may be private."""

    suite: str
    task: str
    digest: str | None
    family: str | None
    document: str


class Known(NamedTuple):
    """What may be said of a task in public. A name that is None gets an alias."""

    name: str | None = None
    family: str | None = None
    document: str | None = None
    features: tuple[str, ...] = ()
    exposure: Exposure = Exposure.HIDDEN
    request: str | None = None
    source: Path | None = None
    stem: str = "task"
    """What the task's alias starts with."""


class Credit(NamedTuple):
    document: str
    credit: str
    licence: str


class Turn(NamedTuple):
    speaker: str
    text: str


class Catalogue(Protocol):
    @property
    def is_private(self) -> bool:
        """It gives out names and text that must not be published."""

    @property
    def rules(self) -> Mapping[str, Rule]: ...

    @property
    def credits(self) -> Sequence[Credit]: ...

    @property
    def canary(self) -> str:
        """Goes on every page, since pages quote tasks."""

    def suite(self, name: str) -> str | None:
        """None if its name must not be shown."""

    def task(self, subject: Subject) -> Known: ...

    def transcript(self, folder: Path, task: str, epoch: int, output: str | None) -> list[Turn]:
        """Of an agent's attempt in a harness's folder. Empty if there is none."""

    def claims(
        self, run: Run, folders: Sequence[Path], trials: Callable[[], list[Trial]]
    ) -> Claims | None:
        """None without a ledger, or a task to test it. The newest folder comes first."""

    def flakes(self, run: Run) -> Mapping[str, Flake]:
        """The tasks that are in quarantine with its harness, by their digest."""

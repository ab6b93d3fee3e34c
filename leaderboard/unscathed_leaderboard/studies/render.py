"""The render lane: what LibreOffice draws of pipelines' outputs, beside the grader's verdicts."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field

from unscathed_leaderboard.catalogue import Catalogue, Exposure
from unscathed_leaderboard.studies import StudyResult
from unscathed_leaderboard.studies.outputs import Output, Sample
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Outcome


class Question(StrEnum):
    RESULT = "result"
    """With its editor's revisions accepted, does it look like the reference's result?"""
    UNDO = "undo"
    """With them rejected, does it look like the source?"""


class State(StrEnum):
    """An output has the first that any of its checks has."""

    REFUSED = "refused"
    DIFFERS = "differs"
    ERROR = "error"
    MATCHES = "matches"
    BLIND = "blind"


class Band(BaseModel, frozen=True):
    low: int
    high: int

    def place(self, count: int) -> Literal["under", "within", "over"]:
        return "under" if count < self.low else "over" if count > self.high else "within"

    def __str__(self) -> str:
        return f"{self.low:,} to {self.high:,}"


SAME = Band(low=0, high=16)
"""The pixels in which two files that must match may differ."""


class Distance(BaseModel, frozen=True):
    pixels: int
    characters: int
    pages: int
    """More than were expected, or if negative, fewer."""
    comments: int
    links: int

    @property
    def differences(self) -> dict[str, int]:
        """All but a few stray pixels."""
        counts = dict(self) | {"pixels": 0 if SAME.place(self.pixels) == "within" else self.pixels}
        return {name: count for name, count in counts.items() if count}


class Measures(BaseModel, frozen=True):
    apart: Distance
    """Between the two that must match."""
    moved: int
    """The pixels between the two that must differ."""
    should_move: int
    """The same, with the reference's file in the place of the output."""

    @property
    def band(self) -> Band:
        return Band(low=max(SAME.high + 1, -(-self.should_move // 2)), high=2 * self.should_move)

    @property
    def state(self) -> State:
        if self.apart.differences:
            return State.DIFFERS
        if SAME.place(self.should_move) == "within":
            return State.BLIND
        return State.MATCHES if self.band.place(self.moved) == "within" else State.DIFFERS


PictureFile = Annotated[str, Field(pattern=r"^pictures/[0-9a-f]{16}\.png$")]


def picture_file(png: bytes) -> str:
    return f"pictures/{hashlib.sha256(png).hexdigest()[:16]}.png"


class Pictures(BaseModel, frozen=True):
    page: int
    files: list[PictureFile] = Field(min_length=3, max_length=3)
    """Expected, found, and found with the differing pixels marked."""


class Check(BaseModel, frozen=True):
    question: Question
    state: State
    measures: Measures | None = None
    pictures: Pictures | None = None


class Rendered(Output, frozen=True):
    has_leeway: bool
    """Its task allows edits that the reference does not make."""
    checks: list[Check] = Field(min_length=1)

    @property
    def state(self) -> State:
        return next(each for each in State if any(check.state is each for check in self.checks))

    def pictured(self, catalogue: Catalogue) -> list[Check]:
        """A picture cannot be masked, so only an open task has any."""
        found = [check for check in self.checks if check.pictures]
        return found if found and self.known(catalogue).exposure is Exposure.OPEN else []


class Result(StudyResult):
    title: ClassVar[str] = "Render"
    question: ClassVar[str] = "Does an edited file look as it should when LibreOffice draws it?"
    stray_pixels: ClassVar[int] = SAME.high
    study: str = "render"
    format: int = 1

    renderer: str
    sample: Sample
    outputs: list[Rendered]

    @property
    def real(self) -> list[Rendered]:
        return [each for each in self.outputs if not each.is_control]

    def by_outcome(self) -> dict[Outcome, Counter[State]]:
        counts = {
            outcome: Counter(each.state for each in self.real if each.outcome is outcome)
            for outcome in reversed(Outcome)
        }
        return {outcome: count for outcome, count in counts.items() if count}

    def by_pipeline(self) -> dict[str, Counter[State]]:
        counts: dict[str, Counter[State]] = defaultdict(Counter)
        for each in sorted(self.outputs, key=lambda each: (each.is_control, each.pipeline)):
            counts[each.pipeline + " (control)" * each.is_control][each.state] += 1
        return counts

    def of_file(self, sha256: str | None, task: str, catalogue: Catalogue) -> Rendered | None:
        alike = (each for each in self.outputs if each.sha256 == sha256)
        return next((each for each in alike if each.label(catalogue) == task), None)

    def files(self, folder: Path, catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
        shown = (check.pictures for each in self.outputs for check in each.pictured(catalogue))
        for name in (name for pictures in shown if pictures for name in pictures.files):
            if picture_file(png := (folder / name).read_bytes()) != name:
                raise UnscathedError(f"{folder / name} is not the picture that the study made")
            yield name, png

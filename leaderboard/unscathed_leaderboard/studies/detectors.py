"""What five detectors say of edits that we wrote, and of real pipelines' outputs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from unscathed_leaderboard.studies import Page, StudyResult
from unscathed_leaderboard.studies.outputs import Output, Sample
from unscathed_scoring.grading.verdict import Outcome

NAMES = {
    "well-formed": "Well-formed XML",
    "sdk": "Open XML SDK",
    "libreoffice": "LibreOffice",
    "ooxml-integrity": "ooxml-integrity",
    "unscathed": "Unscathed",
}
FORMATS = {".docx": "Word", ".pptx": "Decks"}
HARMED = (Outcome.BROKEN, Outcome.DAMAGED)

Table = list[Sequence[object]]


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    CLEAN = "clean"
    CANNOT = "cannot"
    """It says nothing, and has no means to."""
    FAILED = "failed"
    """It did not run to its end."""


class Reading(BaseModel, frozen=True):
    level: Level
    codes: list[str] = []

    @property
    def is_flag(self) -> bool:
        return self.level in (Level.ERROR, Level.WARNING)


class _Read(BaseModel, frozen=True):
    suffix: str
    readings: dict[str, Reading]


class Trial(_Read, frozen=True):
    edit: str
    description: str
    is_damaging: bool
    group: str
    """The class of its defect. A harmless edit is `noise` or `review`."""
    document: str


class Examined(Output, _Read, frozen=True):
    pass


class Tally(NamedTuple):
    total: int
    flagged: int
    errors: int
    """Those of the flagged that are errors, and not only warnings."""
    passed: int
    cannot: int
    failed: int


def tally(files: Iterable[_Read], detector: str) -> Tally:
    count = Counter(each.readings[detector].level for each in files)
    errors, warnings, *others = (count[level] for level in Level)
    return Tally(count.total(), errors + warnings, errors, *others)


class Result(StudyResult):
    title: ClassVar[str] = "Detectors"
    question: ClassVar[str] = "Which ways of checking a file notice that an edit did damage?"
    names: ClassVar = NAMES
    formats: ClassVar = FORMATS
    tally: ClassVar = staticmethod(tally)
    study: str = "detectors"
    format: int = 1

    seed: int
    versions: dict[str, str | None]
    """None for one that could not run at all."""
    trials: list[Trial]
    sample: Sample | None = None
    outputs: list[Examined] = Field(default=[])

    @model_validator(mode="after")
    def _readings_fit(self) -> Self:
        if unknown := self.versions.keys() - NAMES.keys():
            raise ValueError(f"there is no detector `{min(unknown)}`")
        if any(each.readings.keys() != self.versions.keys() for each in self._files):
            raise ValueError("each file needs a reading by every detector")
        if self.outputs and not self.sample:
            raise ValueError("outputs need a `sample`")
        return self

    @property
    def _files(self) -> list[_Read]:
        return [*self.trials, *self.outputs]

    @property
    def has_failures(self) -> bool:
        return any(tally(self._files, key).failed for key in self.versions)

    @property
    def real(self) -> list[Examined]:
        """A control's output is the right answer or the source, and tests no detector."""
        return [each for each in self.outputs if not each.is_control]

    def safe(self, suffix: str) -> list[Examined]:
        return self.by_outcome().get((FORMATS[suffix], Outcome.SAFE), [])

    def pages(self) -> Iterator[Page]:
        yield from super().pages()
        for name in ("edits", "outputs") if self.real else ("edits",):
            yield f"{name}.html", f"studies/detectors-{name}.html", {}

    def edits(self, suffix: str, is_damaging: bool) -> list[Trial]:
        own = (t for t in self.trials if t.suffix == suffix and t.is_damaging is is_damaging)
        return sorted(own, key=lambda each: (each.group, each.edit))

    def by_outcome(self) -> dict[tuple[str, Outcome], list[Examined]]:
        groups = {
            (name, outcome): [e for e in self.real if (e.suffix, e.outcome) == (suffix, outcome)]
            for suffix, name in FORMATS.items()
            for outcome in reversed(Outcome)
        }
        return {key: group for key, group in groups.items() if group}

    def disputed(self) -> list[Examined]:
        """Those that the grader calls safe, and some detector flags."""
        safe = (each for each in self.real if each.outcome is Outcome.SAFE)
        return [each for each in safe if any(read.is_flag for read in each.readings.values())]

    def tables(self) -> Iterator[tuple[str, Table]]:
        for suffix, name in FORMATS.items():
            damaging, harmless = self.edits(suffix, True), self.edits(suffix, False)
            if damaging or harmless:
                title = f"{name}: {len(damaging)} damaging edits, {len(harmless)} harmless"
                yield title, self._summary(damaging, harmless, self.safe(suffix))
        if self.real:
            yield "Pipelines' outputs that each detector flags", self._on_outputs()

    def _summary(self, damaging: list[Trial], harmless: list[Trial], safe: list[Examined]) -> Table:
        alarms = ["False alarms", *[f"Flags on {len(safe)} safe outputs"] * bool(safe)]
        rows: Table = [("Detector", "Caught", "Missed", "Out of reach", *alarms, "Did not run")]
        for key in self.versions:
            bad, good = tally(damaging, key), tally(harmless, key)
            failed = bad.failed + good.failed
            flags = [_flags(good), *[_flags(tally(safe, key))] * bool(safe)]
            rows.append((NAMES[key], _flags(bad), bad.passed, bad.cannot, *flags, failed))
        return rows

    def _on_outputs(self) -> Table:
        rows: Table = [("Grader's outcome", "Files", *(NAMES[key] for key in self.versions))]
        for (name, outcome), group in self.by_outcome().items():
            tallies = (tally(group, key) for key in self.versions)
            cells = (f"{t.flagged}{f', {t.failed} not run' if t.failed else ''}" for t in tallies)
            rows.append((f"{name}, {outcome}", len(group), *cells))
        return rows


def _flags(tally: Tally) -> str:
    """Those that stop a gate that fails only on errors are given too, where they are fewer."""
    return str(tally.flagged) + (f" ({tally.errors})" if tally.errors < tally.flagged else "")

"""What was left of a file after each of a pipeline's successive edits."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from statistics import fmean
from typing import ClassVar, NamedTuple

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt, TypeAdapter, ValidationError

from unscathed_leaderboard.formats import whole_percent
from unscathed_leaderboard.runs import Track
from unscathed_leaderboard.studies import Page, StudyResult, step_charts
from unscathed_scoring.errors import UnscathedError

UNLOCATED = "unlocated"
"""The outcome of a step that is not run: its words are lost or doubled, or its file unreadable."""

_PAST_LIMITS = "PKG007"

SWOLLEN = 2
"""A file that has grown so many times over is remarked on."""

NAMES, Names = "private-names.json", TypeAdapter(dict[str, str])
"""Beside the result, and not to be published with it: the file behind each alias."""


class Kind(NamedTuple):
    title: str
    kept_if: str


KINDS = {
    "text": Kind("Text", "Each word, mark, tab and break, in its order, in all but comments."),
    "comments": Kind("Comments", "Its words; in Word also its author, date, thread and state."),
    "anchors": Kind("Comment anchors", "The comment still covers the same words."),
    "revisions": Kind("Others’ changes", "Still pending on the same words, with author and date."),
    "notes": Kind("Notes", "The footnote or endnote says the same, and is cited at the same word."),
    "fields": Kind("Fields", "The same code, around the same words."),
    "links": Kind("Links", "The same address, on the same words."),
    "bookmarks": Kind("Bookmarks", "The same name, on the same words."),
    "controls": Kind("Content controls", "The same settings, around the same words."),
    "pictures": Kind("Pictures", "The same content and description, at the same word."),
    "equations": Kind("Equations", "The same symbols and structure, at the same word."),
    "tables": Kind("Tables", "Each table, row and cell holds the same words, and spans as it did."),
    "margins": Kind("Headers and footers", "Shown on the same kind of page, with the same words."),
    "slides": Kind("Slides", "The same words on the same layout, and as hidden as it was."),
    "speaker_notes": Kind("Speaker notes", "Still under the same slide."),
    "placeholders": Kind("Placeholders", "The same kind, around the same words."),
    "charts": Kind("Charts", "The same series and figures, and still with a workbook."),
    "animations": Kind("Animations", "The same effect and trigger, on the same slide."),
    "layouts": Kind("Layouts", "Still offered under its name."),
    "characters": Kind("Character formatting", "Each stretch of text has the same look."),
    "paragraphs": Kind("Paragraph formatting", "The same style, spacing, indents and the like."),
    "lists": Kind("List items", "The same kind of label, at the same level."),
    "table_formatting": Kind("Table formatting", "The same widths, borders, shading and style."),
    "sections": Kind("Page set-up", "Each section has the same size, margins and columns."),
}


class Remains(BaseModel):
    """A file against the original. A kind with nothing to report is left out."""

    lost: dict[str, NonNegativeInt] = {}
    """Gone, moved or altered."""
    copies: dict[str, NonNegativeInt] = {}
    """Beyond as many as the original had."""
    edits: NonNegativeInt = 0
    """Of those asked for so far, how many it holds."""
    redlines: NonNegativeInt = 0
    """Of those, how many can still be rejected."""
    is_broken: bool = False
    is_unreadable: bool = False
    """Then all of it counts as lost."""


class Step(Remains):
    outcome: str
    """The grader's, against the file that the step was given."""
    codes: list[str]
    cost_usd: float | None
    size: float | None = None
    """Unzipped, as a multiple of the original's."""


class Curve(BaseModel):
    """One pipeline on one file. The first step is the plain open and save."""

    harness: str
    harness_digest: str
    track: Track
    versions: dict[str, str]
    model: str | None
    scripted: bool
    isolated: bool
    is_tracked: bool
    is_saved_twice: bool
    """Its first step was to change a word and to change it back."""
    steps: list[Step]

    @property
    def name(self) -> str:
        return f"{self.harness} · {self.model}" if self.model else self.harness

    @property
    def measured(self) -> list[Step]:
        """A file past our limits is not read, so what it holds is unknown, and not lost."""
        return list(takewhile(lambda step: _PAST_LIMITS not in step.codes, self.steps))

    @property
    def past_limits(self) -> str | None:
        return _step_name(len(self.measured)) if self.measured != self.steps else None

    @property
    def last(self) -> Remains:
        return self.measured[-1] if self.measured else Remains()

    @property
    def is_broken(self) -> bool:
        return bool(self.steps) and self.steps[-1].is_broken

    @property
    def size(self) -> float | None:
        return self.steps[-1].size if self.steps else None

    @property
    def first_loss(self) -> str | None:
        harmful = (step for step, each in enumerate(self.measured) if each.lost or each.copies)
        return next(map(_step_name, harmful), None)

    @property
    def cost_usd(self) -> float | None:
        costs = [each.cost_usd for each in self.steps]
        return None if None in costs else sum(filter(None, costs))


def _step_name(step: int) -> str:
    return f"edit {step}" if step else "the save"


class Trial(BaseModel):
    """Every pipeline on one file."""

    document: str
    plan: str
    """A digest of the file and its edits."""
    places: list[str] = Field(min_length=1)
    totals: dict[str, PositiveInt] = Field(min_length=1)
    curves: list[Curve] = []

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: kind for name, kind in KINDS.items() if name in self.totals}

    def kept(self, remains: Remains, kind: str) -> float:
        return 1 - remains.lost.get(kind, 0) / self.totals[kind]

    def is_partial(self, curve: Curve) -> bool:
        return len(curve.steps) <= len(self.places)

    def outcomes(self, curve: Curve) -> str:
        counts = Counter(each.outcome.replace(UNLOCATED, "not run") for each in curve.steps)
        counts["missing"] = len(self.places) + 1 - len(curve.steps)
        return ", ".join(f"{count} {outcome}" for outcome, count in (+counts).most_common())

    def ending(self, curve: Curve, most: int) -> str:
        """The kinds of which the last file has lost or doubled any, in words, the worst first."""
        last = curve.last
        kinds = (kind for kind in self.kinds if kind in last.lost or kind in last.copies)
        harmed = [
            f"{KINDS[kind].title.lower()} {whole_percent(self.kept(last, kind))}"
            + f" (+{last.copies.get(kind)})" * (kind in last.copies)
            for kind in sorted(kinds, key=lambda kind: self.kept(last, kind))
        ]
        said = [*harmed[:most], *[f"and {len(harmed) - most} more"] * (len(harmed) > most)]
        whole = "everything" if last.edits else "nothing was edited"
        size = curve.size or 0
        swollen = f"; {size:,.0f} times the size" * (size >= SWOLLEN)
        if last.is_unreadable:
            return f"unreadable file{swollen}"
        kept = "broken file; " * last.is_broken + (", ".join(said) or whole)
        if curve.past_limits:
            before = f"; until then: {kept}" * bool(curve.measured)
            return f"past our limits at {curve.past_limits}{swollen}{before}"
        return kept + swollen

    def ordered(self) -> list[Curve]:
        """By edits held times the mean share kept, so that to do nothing comes last."""

        def standing(curve: Curve) -> tuple[bool, bool, float, str]:
            kept = fmean(self.kept(curve.last, kind) for kind in self.totals)
            return not curve.last.edits, curve.is_broken, -curve.last.edits * kept, curve.name

        return sorted(self.curves, key=standing)

    @property
    def shown(self) -> list[Curve]:
        return [each for each in self.ordered() if not each.scripted]


class Result(StudyResult):
    title: ClassVar[str] = "Accumulation"
    question: ClassVar[str] = "What is left of a file after a pipeline has edited it many times?"

    study: str = "accumulation"
    format: int = 1
    scorer_digest: str
    trials: list[Trial] = Field(default_factory=list)

    def add(self, trial: Trial, curve: Curve) -> None:
        """In place of what the same pipeline did on the same plan."""
        if not (known := next((each for each in self.trials if each.plan == trial.plan), None)):
            self.trials.append(known := trial)
        known.curves = [*(each for each in known.curves if each.name != curve.name), curve]

    def own_names(self, folder: Path) -> dict[str, str]:
        file = folder / NAMES
        try:
            return Names.validate_json(file.read_bytes()) if file.exists() else {}
        except ValidationError as error:
            raise UnscathedError(f"{file} is damaged; delete it to go on with aliases") from error

    def pages(self) -> Iterator[Page]:
        """The first file is on the study's front page."""
        names = ["index.html", *(f"{each + 1}.html" for each in range(1, len(self.trials)))]
        pages = dict(zip(names, self.trials, strict=False))
        for name in names:
            values = {
                "trial": pages.get(name),
                "pages": pages,
                "lines": step_charts,
                "SWOLLEN": SWOLLEN,
            }
            yield name, "studies/accumulation.html", values

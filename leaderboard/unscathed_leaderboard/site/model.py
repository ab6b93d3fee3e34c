"""What the pages show. A `path` is that of a page, from the top of the site."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from unscathed_leaderboard.catalogue import Catalogue, Known
from unscathed_leaderboard.claims import Claims, Flake
from unscathed_leaderboard.figures import Duel
from unscathed_leaderboard.ranking import Entry
from unscathed_leaderboard.site import limits
from unscathed_leaderboard.studies import StudyResult

_LONGEST_SLUG = 90
_NOT_TOOLS = ("unscathed", "inspect", "prices", "python", "node")


def slug(name: str) -> str:
    """Safe as a file name, in an address and as an id."""
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:_LONGEST_SLUG] or "unnamed"


class Slugs:
    """Numbers those that would be the same."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def new(self, name: str) -> str:
        self._used[stem := slug(name)] += 1
        return stem if self._used[stem] == 1 else f"{stem}_{self._used[stem]}"


@dataclass(eq=False)
class Suite:
    """One version of a suite, as one version of the grader judged it."""

    name: str
    slug: str
    is_superseded: bool
    pipelines: list["Pipeline"] = field(default_factory=list)
    tasks: list["Task"] = field(default_factory=list)
    duels: dict[tuple["Pipeline", "Pipeline"], str] = field(default_factory=dict)
    """The page of each two that have one, under both orders."""
    slugs: Slugs = field(default_factory=Slugs)

    def page(self, name: str) -> str:
        return f"suites/{self.slug}/{name}.html"

    def defect_page(self, defect_class: str) -> str:
        return self.page(f"defect-{slug(defect_class)}")

    def totals(self, kind: str) -> Counter[str]:
        """The attempts under each value of one kind of slice."""
        totals: Counter[str] = Counter()
        for pipeline in self.pipelines:
            totals.update({value: each.attempts for value, each in pipeline.slices[kind].items()})
        return totals

    def values(self, kind: str) -> list[str]:
        return [value for value, _ in self.totals(kind).most_common()]


class Slice(NamedTuple):
    """Those of a pipeline's attempts that have something in common."""

    attempts: int
    safe: int
    silent: int
    declined: int
    examples: list["Attempt"]


@dataclass(eq=False)
class Pipeline:
    entry: Entry
    suite: Suite
    slug: str
    slices: dict[str, dict[str, Slice]] = field(default_factory=lambda: defaultdict(dict))
    """By kind, such as `family`, and then by value."""
    losses: dict["Pipeline", list["Attempt"]] = field(default_factory=dict)
    """Examples of where each other pipeline was safer."""
    claims: Claims | None = None
    witnesses: dict[int, "Attempt"] = field(default_factory=dict)
    """By number, the first few of each list of attempts in `claims`."""
    flakes: dict["Task", Flake] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return self.suite.page(f"pipeline-{self.slug}")

    @property
    def badge(self) -> str:
        return f"suites/{self.suite.slug}/badge-{self.slug}.svg"

    @property
    def shares_rank(self) -> bool:
        places = [(each.entry.run.track, each.entry.rank) for each in self.suite.pipelines]
        return places.count((self.entry.run.track, self.entry.rank)) > 1

    @cached_property
    def has_namesake(self) -> bool:
        return [each.entry.name for each in self.suite.pipelines].count(self.entry.name) > 1

    @property
    def tool_version(self) -> str | None:
        """With the package's name, unless that is the harness's own."""
        run = self.entry.run
        tools = (f"{name} {v}" for name, v in run.versions.items() if name not in _NOT_TOOLS)
        return next((each.removeprefix(f"{run.harness} ") for each in tools), None)

    def examples(self, numbers: Sequence[int]) -> list["Attempt"]:
        return [self.witnesses[number] for number in numbers[: limits.EXAMPLES]]

    def against(self, other: "Pipeline") -> Duel | None:
        return self.entry.duels.get(other.entry.number)


class Cell(NamedTuple):
    """One pipeline's attempts at one task."""

    tries: int
    safe: int
    worst: "Attempt"


@dataclass(eq=False)
class Task:
    number: int
    suite: Suite
    name: str
    slug: str
    document: str
    known: Known
    attempts: int = 0
    """These three leave out the controls."""
    safe: int = 0
    silent: int = 0
    path: str | None = None
    cells: dict[Pipeline, Cell] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Attempt:
    pipeline: Pipeline
    task: Task
    folder: Path
    line: int
    """Counts the rows of the folder's attempts.jsonl, from 1."""
    epoch: int
    outcome: str
    silent: bool
    codes: list[str]
    unsupported: list[str]
    path: str | None = None

    @property
    def link(self) -> str | None:
        """To its own page, or else to its row on the task's."""
        return self.path or (self.task.path and f"{self.task.path}#{self.pipeline.slug}")


@dataclass
class Study:
    title: str
    slug: str
    result: StudyResult
    folder: Path
    """Where its study.json is."""
    downloads: dict[str, list[Path]] = field(default_factory=dict)

    def page(self, name: str = "index.html") -> str:
        return f"studies/{self.slug}/{name}"


@dataclass
class Site:
    catalogue: Catalogue
    suites: list[Suite]
    scripted: int
    """How many entries were left out for having a scripted model."""
    evidence: list[Attempt]
    most_evidence: int
    downloads: dict[str, list[Path]] = field(default_factory=dict)
    studies: list[Study] = field(default_factory=list)

"""What `make mutants` measured, and the file in which it is kept."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard import formats, intervals
from unscathed_leaderboard.stored import read_fields, validated

RESULT = Path("mutants/result.json")
FORMAT = 1


class Measurement(BaseModel):
    grader: str
    seed: int
    effort: float
    tests: int
    population: int
    mutants: int
    survivors: list[str]
    rules: int
    surviving_rules: list[str]

    @property
    def killed(self) -> int:
        return self.mutants - len(self.survivors)


class Result(BaseModel):
    format: int = FORMAT
    measurements: dict[str, Measurement] = {}
    """By what sets each apart."""

    @classmethod
    def read(cls, file: Path) -> Self:
        return validated(file, read_fields(file), cls, FORMAT)


def table(runs: Path) -> str:
    head = (
        "Sample",
        "Seed",
        "Tests",
        "Effort",
        "Mutants killed",
        "Rate (95% interval)",
        "Rules missed",
    )
    return grid(head, (_row(*each) for each in Result.read(runs / RESULT).measurements.items()))


def _row(label: str, found: Measurement) -> tuple[object, ...]:
    outcomes = [1] * found.killed + [0] * len(found.survivors)
    rate = intervals.rate(intervals.clustered(enumerate(outcomes)))
    return (
        text(label),
        found.seed,
        f"{found.tests:,}",
        f"{found.effort:g} s",
        f"{found.killed} of {found.mutants}",
        f"{formats.percent(rate.value)} ({formats.interval(rate)})",
        f"{len(found.surviving_rules)} of {found.rules}",
    )

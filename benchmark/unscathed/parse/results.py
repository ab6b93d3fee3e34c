"""What a comparison finds."""

from math import floor
from typing import Literal

from msgspec import Struct

Status = Literal[
    "ok",
    "flagged",  # The parser lost or changed something that its format can hold.
    "inexpressible",  # The output lacks something for which its format has no place.
    "absent",  # The document has nothing to measure.
]


class Measure(Struct, frozen=True):
    metric: str
    status: Status
    score: float | None
    """From 0 to 1, and 1 is best. None when there is nothing to measure."""
    total: int
    """How many characters, headings, tables and so on were judged."""
    faults: int
    """How many of them were lost, added or changed."""
    approximate: bool = False
    """The score is a lower bound."""
    evidence: tuple[str, ...] = ()
    """The first few faults, in words that quote the document."""


class Comparison(Struct, frozen=True):
    doc_id: str
    producer: str
    source_sha256: str
    same_source: bool
    measures: tuple[Measure, ...]

    @property
    def flags(self) -> list[Measure]:
        return [each for each in self.measures if each.status == "flagged"]

    def __getitem__(self, metric: str) -> Measure:
        return {each.metric: each for each in self.measures}[metric]


def written(score: float | None, approximate: bool = False) -> str:
    """Rounded down, so that a fault never shows as a perfect score."""
    if score is None:
        return ""
    figure = f"{floor(score * 1000 + 1e-9) / 1000:.3f}"
    return f"at least {figure} (approximate)" if approximate else figure

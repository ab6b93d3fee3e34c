"""What the reading track stores. None of it quotes a document."""

from math import prod
from statistics import fmean
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

Status = Literal["ok", "flagged", "inexpressible", "failed"]
_Score = Annotated[float, Field(ge=0, le=1)]


class Metric(BaseModel):
    aspect: str
    meaning: str
    counts: bool
    """Towards its aspect's score."""


class Parser(BaseModel):
    description: str
    writes: str
    harness_digest: str
    versions: dict[str, str]
    sandbox: str
    isolated: bool
    limits: dict[str, int]


class Shares(NamedTuple):
    """They add up to 1."""

    kept: float
    lost_by_format: float
    lost_by_parser: float


class Row(BaseModel):
    """One parser on one document."""

    parser: str
    document: str
    scores: dict[str, _Score] = Field(min_length=1)
    """Of every metric that the source has something for, with no allowance for the format."""
    excused: dict[str, _Score] = {}
    """The scores that are higher once what the format cannot express is forgiven."""
    failed: bool = False
    """It crashed, passed a limit, or left nothing to read. Every score is then 0."""
    flagged: list[str] = []
    approximate: list[str] = []

    def status(self, metric: str) -> Status:
        if self.failed:
            return "failed"
        if metric in self.flagged:
            return "flagged"
        return "inexpressible" if metric in self.excused else "ok"

    def shares(self, metrics: list[str]) -> Shares | None:
        """A product, since later metrics judge only what earlier ones found to be kept."""
        if not (measured := [name for name in metrics if name in self.scores]):
            return None
        kept = prod(self.scores[name] for name in measured)
        forgiven = prod(self.excused.get(name, self.scores[name]) for name in measured)
        return Shares(kept, forgiven - kept, 1 - forgiven)


def mean_shares(shares: list[Shares]) -> Shares:
    return Shares(*map(fmean, zip(*shares, strict=True)))

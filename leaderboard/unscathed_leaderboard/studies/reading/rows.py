"""What the reading track stores. None of it quotes a document."""

from statistics import fmean
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

Status = Literal["ok", "flagged", "inexpressible", "failed"]


class Metric(BaseModel):
    aspect: str
    meaning: str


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
    scores: dict[str, Annotated[float, Field(ge=0, le=1)]] = Field(min_length=1)
    """Of every metric that the source has something for, whatever the parser wrote."""
    failed: bool = False
    """It crashed, passed a limit, or left nothing to read. Every score is then 0."""
    flagged: list[str] = []
    inexpressible: list[str] = []
    approximate: list[str] = []

    def status(self, metric: str) -> Status:
        if self.failed:
            return "failed"
        if metric in self.inexpressible:
            return "inexpressible"
        return "flagged" if metric in self.flagged else "ok"

    def shares(self, metrics: list[str]) -> Shares | None:
        """The worst of the metrics counts, so that writing less can never score more.

        Whose loss it is changes nothing of what was kept.
        """
        if not (scores := {name: self.scores[name] for name in metrics if name in self.scores}):
            return None
        kept = min(scores.values())
        own = min((scores[name] for name in scores if name not in self.inexpressible), default=1)
        return Shares(kept, own - kept, 1 - own)


def mean_shares(shares: list[Shares]) -> Shares:
    return Shares(*map(fmean, zip(*shares, strict=True)))

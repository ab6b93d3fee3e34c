"""From rows to a ranking. A document is one unit of evidence, however long it is."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from unscathed_leaderboard.intervals import Estimate, clustered, difference_of_rates, mean_share
from unscathed_leaderboard.ranking import shared_places
from unscathed_leaderboard.studies.reading.rows import Parser, Row, Shares, mean_shares


class Figure(NamedTuple):
    score: Estimate
    shares: Shares
    documents: int


@dataclass(eq=False)
class Standing:
    name: str
    parser: Parser
    rows: list[Row]
    aspects: dict[str, list[str]]
    is_partial: bool
    rank: int | None = None

    @cached_property
    def by_document(self) -> dict[str, Shares]:
        """The mean over the aspects that each has."""
        return {
            row.document: mean_shares([*filter(None, map(row.shares, self.aspects.values()))])
            for row in self.rows
        }

    @cached_property
    def overall(self) -> Figure:
        return _figure(list(self.by_document.values()))

    @property
    def failures(self) -> int:
        return sum(row.failed for row in self.rows)

    @property
    def marks(self) -> list[str]:
        return ["partial"] * self.is_partial + ["unisolated"] * (not self.parser.isolated)

    @property
    def tool_version(self) -> str:
        tools = (each for each in self.parser.versions.items() if each[0] != "python")
        return ", ".join(map(" ".join, tools))

    def figure(self, metrics: list[str]) -> Figure | None:
        """Over the documents that have something for them."""
        shares = [found for row in self.rows if (found := row.shares(metrics))]
        return _figure(shares) if shares else None

    def flags(self, metric: str) -> int:
        return sum(metric in row.flagged for row in self.rows)

    def lead_over(self, other: "Standing") -> Estimate:
        theirs = other.by_document
        leads = ((name, own.kept - theirs[name].kept) for name, own in self.by_document.items())
        return difference_of_rates(clustered(leads))


def ranked(standings: list[Standing]) -> list[Standing]:
    """One that lacks documents comes last, with no rank."""
    ordered = sorted(standings, key=lambda each: (each.is_partial, -_score(each), each.name))
    rivals = [each for each in ordered if not each.is_partial]
    for standing, place in shared_places(rivals, _score, _is_clearly_ahead).items():
        standing.rank = place
    return ordered


def _score(standing: Standing) -> float:
    return standing.overall.score.value


def _is_clearly_ahead(standing: Standing, other: Standing) -> bool:
    return standing.lead_over(other).low > 0


def _figure(shares: list[Shares]) -> Figure:
    return Figure(mean_share([each.kept for each in shares]), mean_shares(shares), len(shares))

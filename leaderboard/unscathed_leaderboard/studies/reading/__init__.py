"""The reading track: how much of a document each parser hands on."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar, Self

from pydantic import Field, model_validator

from unscathed_leaderboard.studies import StudyResult
from unscathed_leaderboard.studies.reading.rows import Metric, Parser, Row
from unscathed_leaderboard.studies.reading.standings import Standing, ranked

Record = dict[str, object]


class Result(StudyResult):
    title: ClassVar[str] = "Reading"
    question: ClassVar[str] = "Which parser hands on all that is in a Word document?"

    study: str = "reading"
    format: int = 1
    scorer_digest: str
    documents: list[str]
    unreadable: int = 0
    """Files that were left out for every parser, since there is no source to compare with."""
    metrics: dict[str, Metric]
    parsers: dict[str, Parser]
    rows: list[Row] = Field(min_length=1)

    @model_validator(mode="after")
    def _rows_fit(self) -> Self:
        documents, seen = set(self.documents), set()
        for row in self.rows:
            is_known = row.parser in self.parsers and row.document in documents
            if not is_known or not {*row.scores, *row.flagged} <= self.metrics.keys():
                raise ValueError(f"the row of {row.parser} on {row.document} names the unlisted")
            if (row.parser, row.document) in seen:
                raise ValueError(f"the row of {row.parser} on {row.document} is repeated")
            seen.add((row.parser, row.document))
        return self

    @cached_property
    def measured(self) -> dict[str, Metric]:
        """Those for which any document has something."""
        names = {name for row in self.rows for name in row.scores}
        return {name: metric for name, metric in self.metrics.items() if name in names}

    @cached_property
    def aspects(self) -> dict[str, list[str]]:
        """The metrics that count towards each."""
        found: dict[str, list[str]] = {}
        for name, metric in self.measured.items():
            if metric.counts:
                found.setdefault(metric.aspect, []).append(name)
        return found

    @cached_property
    def standings(self) -> list[Standing]:
        return ranked(list(self._entrants()))

    def _entrants(self) -> Iterator[Standing]:
        for name, parser in self.parsers.items():
            if rows := [row for row in self.rows if row.parser == name]:
                yield Standing(name, parser, rows, self.aspects, not self.is_complete(name))

    def is_complete(self, parser: str) -> bool:
        return sum(row.parser == parser for row in self.rows) == len(self.documents)

    def downloads(self) -> dict[str, list[Record]]:
        scores = [record for row in self.rows for record in self._scores(row)]
        return {"ranking": list(map(_summary, self.standings)), "scores": scores}

    def _scores(self, row: Row) -> Iterator[Record]:
        for metric in dict.fromkeys([*row.scores, *row.flagged]):
            yield {
                "parser": row.parser,
                "document": row.document,
                "aspect": self.metrics[metric].aspect,
                "metric": metric,
                "score": row.scores.get(metric),
                "score_within_format": row.excused.get(metric, row.scores.get(metric)),
                "status": row.status(metric),
                "approximate": metric in row.approximate,
            }


def _summary(standing: Standing) -> Record:
    score, shares, documents = standing.overall
    return {
        "rank": standing.rank,
        "parser": standing.name,
        "version": standing.tool_version,
        "writes": standing.parser.writes,
        "marks": ", ".join(standing.marks),
        "documents": documents,
        "failures": standing.failures,
        "score_low": score.low,
        "score": score.value,
        "score_high": score.high,
        "lost_by_format": shares.lost_by_format,
        "lost_by_parser": shares.lost_by_parser,
    }

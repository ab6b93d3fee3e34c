"""Compares one document with what each parser wrote for it."""

from typing import NamedTuple

from msgspec.structs import replace

from unscathed import parse
from unscathed.parse.record import Record
from unscathed.parse.results import Comparison, Measure
from unscathed.reading_track.aspects import FIRST_OF_ASPECT
from unscathed.reading_track.documents import Document
from unscathed.reading_track.store import ParserStore, Reading
from unscathed_leaderboard.studies.reading.rows import Row
from unscathed_scoring.errors import UnscathedError

_DIGITS = 4


class Scored(NamedTuple):
    row: Row
    fault: str | None
    shortfalls: list[Measure]
    """These and the fault can quote the document."""


class Source:
    def __init__(self, document: Document) -> None:
        """Raises UnscathedError if it is no Word document, or an empty one."""
        self._document = document
        self._record = parse.bootstrap(document.path)
        if self._record.source_sha256 != document.sha256:
            raise UnscathedError("it was changed during the run")
        # The source alone decides what is measured, or a parser could drop a metric by losing all.
        itself = parse.compare(self._record, self._record)
        self._metrics = [each.metric for each in itself.measures if each.score is not None]
        if not self._metrics:
            raise UnscathedError("it holds nothing to read")

    def score(self, store: ParserStore, reading: Reading) -> Scored:
        try:
            record = self._projected(store, reading)
        except UnscathedError as fault:
            scores = dict.fromkeys(self._metrics, 0.0)
            return Scored(self._row(store, scores, failed=True), str(fault), [])
        return self._scored(store, record)

    def _projected(self, store: ParserStore, reading: Reading) -> Record:
        """Raises UnscathedError for a fault of the parser's."""
        if not (output := store.output_of(reading)):
            raise UnscathedError(str(reading.fault))
        record = parse.predict(output, source=self._document.path, adapter=store.info.writes)
        if not (record.body or record.asides):
            raise UnscathedError("its output is empty")
        record.cannot_express = [c for c in record.cannot_express if c not in store.info.expresses]
        return record

    def _scored(self, store: ParserStore, record: Record) -> Scored:
        """A comparison allows for the format. A ranking must not, or a poorer format would gain."""
        strict = fair = parse.compare(self._record, record)
        if record.cannot_express:
            strict = parse.compare(self._record, replace(record, cannot_express=[]))
        row = self._row(store, {name: _stored(strict[name].score) for name in self._metrics})
        forgiven = {name: _stored(_forgiven(fair, name)) for name in self._metrics}
        row.excused = {name: score for name, score in forgiven.items() if score > row.scores[name]}
        row.flagged = [each.metric for each in fair.flags]
        row.approximate = [each.metric for each in strict.measures if each.approximate]
        losses = (own if own.faults else strict[own.metric] for own in fair.measures)
        return Scored(row, None, [each for each in losses if each.faults])

    def _row(self, store: ParserStore, scores: dict[str, float], failed: bool = False) -> Row:
        parser, document = store.info.name, self._document.public_name
        return Row(parser=parser, document=document, scores=scores, failed=failed)


def _forgiven(fair: Comparison, metric: str) -> float | None:
    """If nothing was kept for a metric to judge, that is the fault of whoever lost it."""
    if fair[metric].status == "absent":
        return fair[FIRST_OF_ASPECT[metric]].status == "inexpressible"
    return fair[metric].score if fair[metric].status == "flagged" else 1


def _stored(score: float | None) -> float:
    """Rounding never hides a loss."""
    return 1.0 if score == 1 else min(round(score or 0, _DIGITS), 1 - 10**-_DIGITS)

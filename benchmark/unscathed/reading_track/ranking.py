"""Scores the stored outputs of a folder, and writes the result beside them."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from unscathed import parse
from unscathed.cache import key_of
from unscathed.parse.metrics import METRICS
from unscathed.reading_track.aspects import ASPECTS, NOT_COUNTED
from unscathed.reading_track.documents import Document
from unscathed.reading_track.scoring import Scored, Source
from unscathed.reading_track.store import ParserStore, stored_parsers
from unscathed.runner.grading import scorer_digest
from unscathed.runner.progress import Reporter
from unscathed.runs.durable import write_whole
from unscathed.runs.records import Key
from unscathed.runs.studies import write_study
from unscathed_leaderboard.studies.reading import Result
from unscathed_leaderboard.studies.reading.rows import Metric, Parser, Row
from unscathed_leaderboard.tables import write_csv
from unscathed_scoring.errors import UnscathedError

FLAGS = "flags.csv"
_COLUMNS = ("parser", "document", "metric", "status", "score", "faults", "evidence", "output")


def rank_stored(documents: Sequence[Document], out: Path) -> Result | None:
    """Of every parser in the folder. None if there is no output to score."""
    if not (stores := stored_parsers(out)):
        return None
    with Reporter() as reporter:
        tally, advance = _Tally(stores, reporter), reporter.counter("Scoring", len(documents))
        for document in documents:
            tally.add(document)
            advance()
        for name, faults in tally.our_faults.items():
            reporter.missing(name, faults)
    if not tally.rows:
        return None
    write_study(out, result := tally.result())
    write_csv(_COLUMNS, tally.flags, text := io.StringIO())
    write_whole(out / FLAGS, text.getvalue().encode(errors="replace"))
    return result


class _Tally:
    def __init__(self, stores: list[ParserStore], reporter: Reporter) -> None:
        self._stores, self._reporter = stores, reporter
        self._documents: list[str] = []
        self._unreadable = 0
        self.rows: list[Row] = []
        self.flags: list[tuple[object, ...]] = []
        self.our_faults: dict[str, dict[Key, str]] = {each.info.name: {} for each in stores}

    def add(self, document: Document) -> None:
        try:
            source = Source(document)
        except UnscathedError as error:
            self._unreadable += 1
            self._reporter.left_out(str(document.path), str(error))
            return
        except Exception as error:
            self._note(self._stores, document, error)
        else:
            for store in (each for each in self._stores if document.sha256 in each.readings):
                self._score(source, store, document)
        self._documents.append(document.public_name)

    def _score(self, source: Source, store: ParserStore, document: Document) -> None:
        reading = store.readings[document.sha256]
        try:
            scored = source.score(store, reading)
        except Exception as error:
            self._note([store], document, error)
            return
        self.rows.append(scored.row)
        subject, output = (store.info.name, str(document.path)), str(store.output_of(reading) or "")
        self.flags.extend((*subject, *cells, output) for cells in _explained(scored))

    def _note(self, stores: list[ParserStore], document: Document, error: Exception) -> None:
        """A failure of our own leaves a row missing, and costs the parser no point."""
        for store in stores:
            fault = f"the output is stored, but scoring failed: {error!r}"
            self.our_faults[store.info.name][Key(str(document.path), 1)] = fault

    def result(self) -> Result:
        packages = (Path(parse.__file__).parent, Path(__file__).parent)
        return Result(
            scorer_digest=key_of(scorer_digest(), *map(scorer_digest, packages)),
            documents=self._documents,
            unreadable=self._unreadable,
            metrics={
                name: Metric(
                    aspect=aspect, meaning=METRICS[name].meaning, counts=name not in NOT_COUNTED
                )
                for aspect, names in ASPECTS.items()
                for name in names
            },
            parsers={s.info.name: Parser(**s.info.model_dump()) for s in self._stores},
            rows=self.rows,
        )


def _explained(scored: Scored) -> Iterator[tuple[object, ...]]:
    if scored.fault is not None:
        yield "", "failed", 0, "", scored.fault
    for each in scored.shortfalls:
        status = scored.row.status(each.metric)
        yield each.metric, status, each.score, each.faults, "\n".join(each.evidence)

"""Compares predictions with gold records: one pair, a manifest of them, or on a page."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from unscathed.parse.files import Where, file_in, load, read_json
from unscathed.parse.record import REFERENCE, Record
from unscathed.parse.results import Comparison
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.garbage_collection import paused

if TYPE_CHECKING:
    from unscathed.parse.metrics import Examination

CORPUS = "corpus"


class _Entry(Struct):
    gold: str
    pred: str
    doc_id: str = ""


def compare(
    gold: Record | Where,
    pred: Record | Where,
    out: Where | None = None,
    *,
    allow_source_mismatch: bool = False,
    mlflow: bool = False,
) -> Comparison:
    """Writes `out/NAME.PRODUCER.csv` and `.parquet`."""
    comparison, _ = _judge(gold, pred, allow_source_mismatch)
    _publish([comparison], out, (comparison.doc_id, comparison.producer), mlflow)
    return comparison


def run(
    manifest: Where,
    out: Where | None = None,
    *,
    allow_source_mismatch: bool = False,
    mlflow: bool = False,
) -> list[Comparison]:
    """Compares each pair of a manifest, and writes `out/corpus.csv` and `.parquet`."""
    comparisons: dict[tuple[str, str], Comparison] = {}
    for gold, pred, doc_id in _entries(Path(manifest)):
        found, _ = _judge(gold, pred, allow_source_mismatch, doc_id)
        if comparisons.setdefault((found.doc_id, found.producer), found) is not found:
            raise UnscathedError(
                f"{manifest} has `{found.doc_id}` twice for `{found.producer}`; "
                "give each its own doc_id, or its own --producer in `predict`"
            )
    _publish(list(comparisons.values()), out, (CORPUS,), mlflow)
    return list(comparisons.values())


def report(
    pairs: Iterable[tuple[Record | Where, Record | Where]],
    out: Where,
    *,
    allow_source_mismatch: bool = False,
) -> list[Comparison]:
    """Writes one self-contained HTML page on pairs of gold and prediction."""
    from unscathed.parse.page import section, write_page

    sections = [section(*_judge(gold, pred, allow_source_mismatch)) for gold, pred in pairs]
    write_page(sections, Path(out))
    return [each.comparison for each in sections]


def _entries(manifest: Path) -> Iterator[tuple[Path, Path, str]]:
    entries = read_json(manifest, list[_Entry], "a list of objects with doc_id, gold and pred")
    if not entries:
        raise UnscathedError(f"{manifest} lists no documents")
    for entry in entries:
        yield _find(entry.gold, manifest), _find(entry.pred, manifest), entry.doc_id


def _find(written: str, manifest: Path) -> Path:
    for path in (manifest.parent / written, Path(written)):
        if path.is_file():
            return path
    raise UnscathedError(f"{manifest} names `{written}`, which is no file beside it or here")


def _judge(
    gold: Record | Where, pred: Record | Where, allow_mismatch: bool, doc_id: str = ""
) -> tuple[Comparison, "Examination"]:
    from unscathed.parse.metrics import examine

    with paused():
        source, output = load(gold), load(pred)
        if source.producer != REFERENCE and output.producer == REFERENCE:
            raise UnscathedError(f"the gold and the prediction of `{source.doc_id}` are swapped")
        hashes = source.source_sha256.lower(), output.source_sha256.lower()
        is_same = hashes[0] == hashes[1] != ""
        if not (is_same or allow_mismatch):
            raise _mismatch(source, output)
        found = examine(source, output)
        names = doc_id or source.doc_id, output.producer, source.source_sha256
        return Comparison(*names, is_same, found.measures()), found


def _mismatch(source: Record, output: Record) -> UnscathedError:
    ours, theirs = (each.source_sha256[:12] or "unknown" for each in (source, output))
    return UnscathedError(
        f"source mismatch: the gold of `{source.doc_id}` is of the file with SHA-256 {ours}, and "
        f"the prediction of {theirs}. Give `predict` the same file as --source, or compare with "
        "--allow-source-mismatch."
    )


def _publish(
    comparisons: list[Comparison], out: Where | None, names: tuple[str, ...], mlflow: bool
) -> None:
    if out is not None:
        from unscathed.parse.result_tables import write_tables

        write_tables(comparisons, file_in(out, *names, "csv"), file_in(out, *names, "parquet"))
    if mlflow:
        from unscathed.parse.mlflow_runs import log_runs

        log_runs(comparisons)

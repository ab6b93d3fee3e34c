"""`unscathed parse`."""

import json
import sys
from pathlib import Path
from typing import NoReturn

import click

from unscathed import parse
from unscathed.cli._arguments import PATH
from unscathed.cli._ranking_parsers import rank
from unscathed.cli._text import echo_plain
from unscathed.parse.files import record_file
from unscathed.parse.projecting import silver_file
from unscathed.parse.results import written
from unscathed_scoring.errors import UnscathedError

_EVIDENCE_SHOWN = 3
_LONGEST_VALUE = 200

_out = click.option("--out", type=PATH, default=".", help="The folder to write to.")
_doc_id = click.option("--doc-id", help="The document's name. By default, that of its file.")
_mismatch = click.option(
    "--allow-source-mismatch", is_flag=True, help="Compare records of different source files."
)
_mlflow = click.option("--mlflow", is_flag=True, help="Also log the scores to MLflow.")


@click.group("parse")
def command() -> None:
    """Judge what a .docx parser read against the source."""


command.add_command(rank)


@command.command()
@click.argument("documents", metavar="DOCX...", nargs=-1, required=True)
@_out
@_doc_id
def bootstrap(documents: tuple[str, ...], out: Path, doc_id: str | None) -> None:
    """Read each DOCX, or those of a folder, into a draft record, NAME.silver.json."""
    from unscathed.check_gate.files import find_documents
    from unscathed.user_files.folders import WORD_SUFFIXES

    sources = find_documents(documents, WORD_SUFFIXES)
    if len({doc_id or source.stem for source in sources}) < len(sources):
        raise click.UsageError("Two documents would have one name; give each its own --doc-id.")
    for source in sources:
        echo_plain(f"Wrote {silver_file(parse.bootstrap(source, out, doc_id=doc_id), out)}")


@command.command()
@click.argument("silver", type=PATH)
@click.option("--out", type=PATH, default=".", help="The folder that holds gold/.")
@click.option("--force", is_flag=True, help="Replace a gold record that differs.")
def bless(silver: Path, out: Path, force: bool) -> None:
    """Make the draft SILVER the gold record, gold/NAME.json."""
    echo_plain(f"The gold record is {parse.bless(silver, out, force=force)}")


@command.command()
@click.option("--gold", type=PATH, required=True)
@click.option("--draft", type=PATH, required=True)
def reconcile(gold: Path, draft: Path) -> None:
    """List the fields in which a new draft differs from the gold. Exits 1 if any do."""
    differences = parse.reconcile(gold, draft)
    _print_differences(differences, "gold", "draft")
    echo_plain(f"Differences: {len(differences):,}")
    sys.exit(int(bool(differences)))


@command.command()
@click.argument("output", type=PATH)
@_out
@click.option("--source", type=PATH, help="The .docx that was parsed, to bind the record to.")
@click.option("--adapter", help="docling, markdown, html or a plugin. By default, by the suffix.")
@click.option("--producer", help="The parser's name. By default, ADAPTER-adapter.")
@_doc_id
def predict(output: Path, out: Path, source: Path | None, **names: str | None) -> None:
    """Project a parser's OUTPUT into a record, NAME.PRODUCER.json."""
    from unscathed.parse.adapters import AdapterFault

    try:
        record = parse.predict(output, out, source=source, **names)
    except AdapterFault as error:
        raise UnscathedError(str(error)) from error
    echo_plain(f"Wrote {record_file(record, out)}")
    if source is None:
        echo_plain("Without --source it is bound to no file, so `compare` will refuse it.")


@command.command()
@click.option("--gold", type=PATH, required=True)
@click.option("--pred", type=PATH, required=True)
@click.option("--out", type=PATH, help="The folder for NAME.PRODUCER.csv and .parquet.")
@_mismatch
@_mlflow
def compare(gold: Path, pred: Path, out: Path | None, **switches: bool) -> None:
    """Compare a prediction with the gold record. Exits 1 if a flag fires."""
    _finish([parse.compare(gold, pred, out, **switches)])


@command.command()
@click.option("--manifest", type=PATH, required=True, help="A JSON list of doc_id, gold and pred.")
@click.option("--out", type=PATH, help="The folder for corpus.csv and corpus.parquet.")
@_mismatch
@_mlflow
def run(manifest: Path, out: Path | None, **switches: bool) -> None:
    """Compare every pair of a manifest, into one table. Exits 1 if a flag fires."""
    _finish(parse.run(manifest, out, **switches))


@command.command()
@click.argument("record", type=PATH)
@click.option("--dir", "folder", type=PATH, default="snapshots", show_default=True)
@click.option("--update", is_flag=True, help="Take the record as the new baseline.")
def snapshot(record: Path, folder: Path, update: bool) -> None:
    """Compare RECORD with its baseline, or store the first one. Exits 1 if it has drifted."""
    drift = parse.snapshot(record, folder, update=update)
    _print_differences(drift.differences, "baseline", "now")
    echo_plain(f"{drift.state.capitalize()}: {drift.baseline}, content {drift.digest[:12]}")
    sys.exit(int(drift.state == "drifted"))


@command.command()
@click.option("--gold", type=PATH, required=True, multiple=True, help="Once for each document.")
@click.option("--pred", type=PATH, required=True, multiple=True, help="In the same order.")
@click.option("--out", type=PATH, default="report.html", show_default=True)
@_mismatch
def report(gold: tuple[Path, ...], pred: tuple[Path, ...], out: Path, **switches: bool) -> None:
    """Write one self-contained page of flags, tables side by side, and captions."""
    if len(gold) != len(pred):
        raise click.UsageError("Give one --gold for each --pred.")
    parse.report(zip(gold, pred, strict=True), out, **switches)
    echo_plain(f"Wrote {out}")


def _finish(comparisons: list[parse.Comparison]) -> NoReturn:
    for each in comparisons:
        unbound = "" if each.same_source else " (not bound to the same source)"
        echo_plain(f"{each.doc_id}, read by {each.producer}{unbound}: {len(each.flags)} flagged")
        for measure in each.flags:
            echo_plain(f"  {measure.metric}: {written(measure.score, measure.approximate)}")
            for line in measure.evidence[:_EVIDENCE_SHOWN]:
                echo_plain(f"    {line}")
        if forced := [m.metric for m in each.measures if m.status == "inexpressible"]:
            echo_plain(f"  Its format cannot express: {', '.join(forced)}")
    sys.exit(int(any(each.flags for each in comparisons)))


def _print_differences(differences: list[parse.Difference], *sides: str) -> None:
    for path, *values in differences:
        echo_plain(path)
        for side, text in zip(sides, _from_first_difference(values), strict=True):
            echo_plain(f"  {side}: {text}")


def _from_first_difference(values: list[object]) -> list[str]:
    texts = [json.dumps(value, ensure_ascii=False) for value in values]
    same = next((n for n, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), 0)
    start = max(same - _LONGEST_VALUE // 2, 0)
    stop = start + _LONGEST_VALUE
    return [f"{'…' * bool(start)}{text[start:stop]}{'…' * (len(text) > stop)}" for text in texts]

"""Makes records: `bootstrap` from a source, and `predict` from a parser's output."""

import re
from pathlib import Path

from unscathed.parse.files import (
    Where,
    as_text,
    encoded,
    file_in,
    record_file,
    record_to_replace,
    sha256,
    write_keeping_earlier,
)
from unscathed.parse.record import REFERENCE, Record, tie_captions
from unscathed.runs.durable import write_whole
from unscathed_scoring.errors import UnreadableFile, UnscathedError
from unscathed_scoring.garbage_collection import paused


def bootstrap(source: Where, out: Where | None = None, *, doc_id: str | None = None) -> Record:
    """Reads a .docx into a draft record, and writes it as `out/NAME.silver.json`."""
    from unscathed.parse.source.document import project

    data = Path(source).read_bytes()
    try:
        with paused():
            record = project(data)
    except UnreadableFile as error:
        raise UnreadableFile(f"{source}: {error}", error.part) from error
    tie_captions(record.body)
    record.doc_id, record.producer = doc_id or as_text(Path(source).stem), REFERENCE
    record.source_sha256 = sha256(data)
    if out is not None:
        write_keeping_earlier(silver_file(record, out), encoded(record))
    return record


def predict(
    output: Where,
    out: Where | None = None,
    *,
    source: Where | None,
    adapter: str | None = None,
    producer: str | None = None,
    doc_id: str | None = None,
) -> Record:
    """Projects a parser's output, and writes it as `out/NAME.PRODUCER.json`."""
    from unscathed.parse.adapters import extract, usual_adapter

    if producer == REFERENCE:
        raise UnscathedError(f"`{REFERENCE}` names the source's own record; give another producer")
    adapter = adapter or usual_adapter(Path(output))
    record = extract(adapter, Path(output))
    tie_captions(record.body)
    record.doc_id = doc_id or as_text(Path(source).stem if source else _document_of(output))
    record.producer = producer or f"{adapter}-adapter"
    record.source_sha256 = "" if source is None else sha256(Path(source).read_bytes())
    if out is not None:
        _write_prediction(record, record_file(record, out))
    return record


def silver_file(record: Record, folder: Where) -> Path:
    return file_in(folder, record.doc_id, "silver", "json")


def _document_of(output: Where) -> str:
    """Some parsers write report.docx.md."""
    return re.sub(r"(?i)\.docx$", "", Path(output).stem)


def _write_prediction(record: Record, path: Path) -> None:
    """It replaces only an earlier prediction. The parser's own output may have just this name."""
    earlier = record_to_replace(path) if path.exists() else record
    if earlier is None or earlier.producer == REFERENCE:
        raise UnscathedError(
            f"{path} is there and is no prediction; give another --out or --producer"
        )
    is_same = earlier.source_sha256 in ("", record.source_sha256)
    (write_whole if is_same else write_keeping_earlier)(path, encoded(record))

"""Makes records: `bootstrap` from a source, and `predict` from a parser's output."""

import logging
from pathlib import Path

from unscathed.parse.collector import paused
from unscathed.parse.files import Where, encoded, file_in, record_file, sha256
from unscathed.parse.record import REFERENCE, Record, tie_captions
from unscathed.runs.durable import write_whole
from unscathed_scoring.errors import UnreadableFile, UnscathedError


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
    record.doc_id, record.producer = doc_id or Path(source).stem, REFERENCE
    record.source_sha256 = sha256(data)
    if out is not None:
        _write_draft(silver_file(record, out), encoded(record))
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
    from unscathed.parse.adapters import load_adapter, usual_adapter

    adapter = adapter or usual_adapter(Path(output))
    try:
        record = load_adapter(adapter).extract(Path(output))
    except RecursionError as error:
        raise UnscathedError(f"{output} is nested too deeply to be read") from error
    if not isinstance(record, Record):
        raise UnscathedError(f"the adapter `{adapter}` returned no Record")
    tie_captions(record.body)
    record.doc_id = doc_id or Path(source or output).stem.removesuffix(".docx")
    record.producer = producer or f"{adapter}-adapter"
    record.source_sha256 = "" if source is None else sha256(Path(source).read_bytes())
    if out is not None:
        write_whole(record_file(record, out), encoded(record))
    return record


def silver_file(record: Record, folder: Where) -> Path:
    return file_in(folder, record.doc_id, "silver", "json")


def _write_draft(path: Path, content: bytes) -> None:
    """Someone may have been correcting the draft that is there."""
    if path.is_file() and (earlier := path.read_bytes()) != content:
        kept = path.with_name(f"{path.name}.{sha256(earlier)[:8]}.bak")
        write_whole(kept, earlier)
        logging.getLogger(__name__).warning("The earlier draft differed, and is kept as %s", kept)
    write_whole(path, content)

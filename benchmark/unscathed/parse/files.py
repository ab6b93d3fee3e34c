"""Reads and writes records and the other files of the reading track."""

import hashlib
import logging
import os
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from unscathed.parse.record import FORMAT, Record
from unscathed.runs.durable import write_whole
from unscathed.user_files.text import read_text, too_new
from unscathed_scoring.errors import UnscathedError

T = TypeVar("T")
Where = str | os.PathLike[str]


class _NewerRecord(UnscathedError):
    """It is neither read nor replaced."""


class _Versioned(msgspec.Struct):
    format: int


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_json(path: Path, shape: type[T], noun: str) -> T:
    return _decode(read_text(path), path, shape, noun)


def _decode(text: str, path: Path, shape: type[T], noun: str) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UnscathedError(f"{path} is not {noun}: {_with_line(str(error), text)}") from error


def _with_line(message: str, text: str) -> str:
    def line(place: re.Match[str]) -> str:
        return "(line {})".format(text.encode().count(b"\n", 0, int(place[1])) + 1)

    return re.sub(r"\(byte (\d+)\)", line, message)


def load(record: Record | Where) -> Record:
    if isinstance(record, Record):
        return record
    path, noun = Path(record), "a reading record"
    if path.suffix.lower() == ".docx":
        raise UnscathedError(f"{path} is a document; `bootstrap` makes a record of it")
    text = read_text(path)
    if (found := _decode(text, path, _Versioned, noun).format) > FORMAT:
        raise _NewerRecord(f"{path}: {too_new(found, FORMAT)}")
    return _decode(text, path, Record, noun)


def record_to_replace(path: Path) -> Record | None:
    """None for a file that is no record. One of a newer version is refused."""
    try:
        return load(path)
    except _NewerRecord:
        raise
    except UnscathedError:
        return None


def encoded(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def write_keeping_earlier(path: Path, content: bytes) -> None:
    """What is there may hold corrections, or be of another document with the same name."""
    if path.is_file() and (earlier := path.read_bytes()) != content:
        record_to_replace(path)
        kept = path.with_name(f"{path.name}.{sha256(earlier)[:8]}.bak")
        write_whole(kept, earlier)
        logging.getLogger(__name__).warning("The earlier record differed, and is kept as %s", kept)
    write_whole(path, content)


def refuse_other_kind(path: Path, sign: bytes, kind: str) -> None:
    """Every file of the kind holds the sign. Any other may be the user's only copy."""
    if path.is_dir() or (path.is_file() and sign not in (path.read_bytes() or sign)):
        raise UnscathedError(f"{path} is there and is no {kind}; give another --out")


def as_text(name: Where) -> str:
    """A file's name need not be UTF-8, as after unzipping an archive from Windows."""
    return os.fsencode(name).decode(errors="replace")


def record_file(record: Record, folder: Where) -> Path:
    return file_in(folder, record.doc_id, record.producer, "json")


def file_in(folder: Where, *names: str) -> Path:
    """The names come from records, so they must not lead out of the folder."""
    for name in names:
        if not name or re.search(r"[/\\\0]", name):
            raise UnscathedError(
                f"`{name}` cannot be part of a file's name; choose another --doc-id or --producer"
            )
    return Path(folder) / ".".join(names)

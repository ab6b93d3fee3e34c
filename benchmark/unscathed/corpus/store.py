"""The cache of real documents. Only bytes that match the manifest ever get a name in it."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from unscathed.corpus.manifest import RealDocument
from unscathed.paths import cache_dir
from unscathed.runs.durable import write_whole
from unscathed_scoring.errors import UnscathedError


class Unavailable(UnscathedError):
    """A source could not supply a document as the manifest pins it."""


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def store_folder() -> Path:
    return cache_dir().absolute() / "corpus"


def stored_path(document: RealDocument) -> Path:
    return store_folder() / document.name


def is_stored(document: RealDocument) -> bool:
    """False also for a copy that has been edited since, so that it is fetched again."""
    path = stored_path(document)
    return path.is_file() and file_sha256(path) == document.sha256


def store(document: RealDocument, chunks: Iterable[bytes]) -> None:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > document.size:
            raise Unavailable(f"it is larger than the {document.size:,} bytes in the manifest")
    if hashlib.sha256(data).hexdigest() != document.sha256:
        raise Unavailable("its SHA-256 is not the one in the manifest")
    write_whole(stored_path(document), bytes(data))

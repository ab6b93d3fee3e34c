"""The documents that parsers are ranked on."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.check_gate.files import find_documents
from unscathed.corpus.documents import builtin_documents, real_paths, unplanted_documents
from unscathed.corpus.manifest import real_documents
from unscathed.corpus.store import file_sha256
from unscathed.user_files.folders import WORD_SUFFIXES
from unscathed_scoring.errors import UnscathedError

SHIPPED = ("real", "builtin")
_ALIAS_LENGTH = 8


class Document(NamedTuple):
    path: Path
    sha256: str
    public_name: str
    """Its name if Unscathed ships or pins it. Any other name may be confidential."""


def choose_documents(requests: Sequence[str]) -> list[Document]:
    """Copies of one file count once."""
    names = {file_sha256(path): name for name, path in builtin_documents().items()}
    names |= {document.sha256: f"real/{document.name}" for document in real_documents()}
    paths: dict[str, Path] = {}
    for path in (path for request in requests for path in _paths(request)):
        paths.setdefault(file_sha256(path), path)
    return [
        Document(path, digest, names.get(digest, f"document-{digest[:_ALIAS_LENGTH]}"))
        for digest, path in paths.items()
    ]


def _paths(request: str) -> Iterator[Path]:
    if request in SHIPPED and Path(request).exists():
        raise UnscathedError(
            f"{request} is both a set of documents that Unscathed knows and a folder here; "
            f"write ./{request} for the folder, or rename it"
        )
    if request == "real":
        yield from real_paths([each for each in real_documents() if each.kind == "docx"])
    elif request == "builtin":
        yield from (path for path in unplanted_documents().values() if path.suffix == ".docx")
    else:
        yield from find_documents([request], WORD_SUFFIXES)

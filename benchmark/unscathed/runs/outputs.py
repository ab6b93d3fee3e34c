"""The files that harnesses return, each stored once under its hash."""

import hashlib
from pathlib import Path, PurePath

from unscathed.runs.durable import write_whole
from unscathed.runs.records import Result


class Outputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, data: bytes, document: str) -> str:
        digest = hashlib.sha256(data).hexdigest()
        if not self.holds(digest, document):
            write_whole(self.path(digest, document), data)
        return digest

    def of(self, result: Result) -> Path | None:
        return self.path(result.output, result.document) if result.output else None

    def can_grade(self, result: Result) -> bool:
        """False if the result's file has since been deleted or altered."""
        return result.output is None or self.holds(result.output, result.document)

    def holds(self, digest: str, document: str) -> bool:
        path = self.path(digest, document)
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == digest

    def path(self, digest: str, document: str) -> Path:
        return self.folder / f"{digest}{PurePath(document).suffix.lower()}"

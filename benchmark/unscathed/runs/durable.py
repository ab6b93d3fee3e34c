"""Files that survive a kill or a power cut at any moment."""

import errno
import os
import shutil
import uuid
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Generic, TypeVar

from unscathed.user_files.folders import is_litter
from unscathed_scoring.errors import UnscathedError, first_fault

# Quick commands write files too, and would take twice as long if they loaded pydantic.
if TYPE_CHECKING:
    from pydantic import BaseModel

Row = TypeVar("Row", bound="BaseModel")


def write_whole(path: Path, data: bytes) -> None:
    """A reader finds the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            _write_through(file, data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def remove_drafts(folder: Path) -> None:
    """Those that a killed writer left there or a level down, ours or of Inspect's logs."""
    for pattern in (f".{'[0-9a-f]' * 32}.tmp", ".inspect_tmp_*"):
        for draft in filter(Path.is_file, (*folder.glob(pattern), *folder.glob(f"*/{pattern}"))):
            draft.unlink()


def has_room(folder: Path, size: int) -> bool:
    """Some remote file systems give no figures, and have to be trusted."""
    disk = shutil.disk_usage(folder)
    return disk.free >= size or not disk.total


def require_room(folder: Path, size: int) -> None:
    if not has_room(folder, size):
        raise OSError(errno.ENOSPC, "Too little room for more results", str(folder))


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """A draft to fill, whose content moves to `path` when it is whole.

    A folder that is there stays, since it may be a mount, a repository or the shell's own.
    """
    if path.exists() and not (path.is_dir() and all(is_litter(x.name) for x in path.iterdir())):
        raise UnscathedError(f"{path} is already there, and is not an empty folder")
    draft = (path if path.exists() else path.parent) / f".{uuid.uuid4().hex}.tmp"
    draft.mkdir(parents=True)
    try:
        yield draft
        if draft.parent == path:
            for each in draft.iterdir():
                each.rename(path / each.name)
        else:
            draft.rename(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


class Journal(Generic[Row]):
    """A JSON Lines file. Call `replace` before the first `append`: it clears a torn last line."""

    def __init__(self, path: Path, row_type: type[Row]) -> None:
        self.path = path
        self._row_type = row_type

    def read(self) -> list[Row]:
        data = self.path.read_bytes() if self.path.exists() else b""
        lines = data.removeprefix(BOM_UTF8).splitlines(keepends=True)
        rows = (self._parse(line, number) for number, line in enumerate(lines, 1) if line.strip())
        return [row for row in rows if row is not None]

    def append(self, row: Row) -> None:
        size = self.path.stat().st_size
        try:
            with self.path.open("ab") as file:
                _write_through(file, _line(row))
        except OSError:  # A full disk leaves half a line, which would spoil the next one.
            os.truncate(self.path, size)
            raise

    def replace(self, rows: Iterable[Row]) -> None:
        write_whole(self.path, b"".join(map(_line, rows)))

    def _parse(self, line: bytes, number: int) -> Row | None:
        from pydantic import ValidationError

        try:
            return self._row_type.model_validate_json(line)
        except ValidationError as error:
            if not line.endswith(b"\n"):
                return None
            raise UnscathedError(
                f"{self.path}:{number} is damaged ({first_fault(error)}). "
                "Delete that line, and its attempt will be run again."
            ) from error


def _line(row: "BaseModel") -> bytes:
    return row.model_dump_json().encode() + b"\n"


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

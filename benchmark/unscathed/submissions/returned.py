"""The files that someone hands back, in a folder or a zip archive, sorted by task."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath, PureWindowsPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from unscathed.submissions.screening import entries, too_large, unsafe_to_read
from unscathed.user_files.folders import composed
from unscathed_scoring.errors import UnscathedError

# What file managers, archivers and Office leave beside a document.
_LITTER = re.compile(r"\.[^.].*|~.*|Thumbs\.db|desktop\.ini|.*\.(tmp|wbk|bak)", re.I)
# What ZipFile raises for an archive that is damaged, encrypted or oddly compressed.
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, RuntimeError)


class Returned(NamedTuple):
    path: PurePath
    """From the top of the folder or archive."""
    read: Callable[[], bytes]


@contextmanager
def open_returned(source: Path, out: Path) -> Iterator[list[Returned]]:
    """An archive is read where it is, so no path in it is ever written to.

    The run folder `out` may lie among the files, and is none of them.
    """
    if source.is_dir():
        source, out = source.resolve(), out.resolve()
        yield _wanted(
            (PurePath(path.relative_to(source)), unsafe_to_read(status), path.read_bytes)
            for path, status in entries(source)
            if not (source in out.parents and out in path.parents)
        )
        return
    with _opened(source) as archive:
        # Windows' own archiver divides paths with backslashes.
        yield _wanted(
            (
                PureWindowsPath(each.filename),
                too_large(each.file_size),
                partial(_member, archive, each.filename),
            )
            for each in archive.infolist()
            if not each.filename.endswith(("/", "\\"))
        )


def by_task(files: Iterable[Returned], ids: Iterable[str]) -> dict[str | None, list[Returned]]:
    """A file belongs to the task that its folder, or else its own name, begins with."""
    known = {_folded(each): each for each in ids}
    found = defaultdict(list)
    for file in files:
        names = (*reversed(file.path.parent.parts), file.path.stem)
        exact = (known[name] for name in map(_folded, names) if name in known)
        begun = (known[start] for name in names for start in _starts(name) if start in known)
        found[next(exact, None) or next(begun, None)].append(file)
    return dict(found)


def _wanted(found: Iterable[tuple[PurePath, str | None, Callable[[], bytes]]]) -> list[Returned]:
    files = []
    for path, fault, read in found:
        if not (_LITTER.fullmatch(path.name) or any(map(_is_hidden, path.parent.parts))):
            if fault:
                raise UnscathedError(f"{path.as_posix()} {fault}")
            files.append(Returned(PurePath(path.as_posix()), read))
    return files


def _is_hidden(folder: str) -> bool:
    return folder.startswith(".") and folder != ".."


def _opened(source: Path) -> ZipFile:
    try:
        return ZipFile(source)
    except BadZipFile as error:
        raise UnscathedError(f"{source} is neither a folder nor a zip archive") from error


def _member(archive: ZipFile, name: str) -> bytes:
    try:
        return archive.read(name)
    except _ZIP_ERRORS as error:
        raise UnscathedError(f"{name} cannot be read from the archive: {error}") from error


def _starts(name: str) -> list[str]:
    """From the longest, as in `a-b (1)`, `a-b`, `a`."""
    folded = _folded(name)
    return [folded[: found.start()] for found in re.finditer(r"[\W_]", folded)][::-1]


def _folded(name: str) -> str:
    return composed(name).casefold()

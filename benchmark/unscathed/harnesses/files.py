"""Which files of a folder make up a harness. People keep much else beside an adapter."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from unscathed.paths import DATA
from unscathed_scoring.errors import UnscathedError

KIT = DATA / "harnesses" / "_kit"
CLAIMS = "claims.yaml"
"""A pipeline's ledger. It is no part of the harness, so changing it leaves results valid."""

_NEVER = re.compile(
    r"__pycache__|\.git|\.env(\..*)?|unscathed(_scoring|_leaderboard)?"
    r"|\.lock|.*\.eval|spent\.jsonl"  # A run leaves these.
    r"|\.DS_Store|\._.*|~\$.*|\.~lock\..*|Thumbs\.db|desktop\.ini"  # And a desktop these.
)
_MARKS_OF_OTHER_FOLDERS = ("run.json", "study.json", "unscathed-files.json", "pyvenv.cfg")
_TASK_KEYS = [re.compile(rf"\b{key}[\"']?\s*:".encode()) for key in ("document", "request")]


def harness_files(folder: Path) -> dict[str, Path]:
    """The files and links, by their path relative to the folder."""
    return {path.relative_to(folder).as_posix(): path for path in _walk(folder, folder)}


def inner_link(path: Path, folder: Path) -> str | None:
    """Where a link points, if it stays in the folder. Any other link stands for its file."""
    if path.is_symlink() and (target := Path(os.path.realpath(path))).is_relative_to(folder):
        return os.path.relpath(target, path.parent)
    return None


def folder_digest(folder: Path) -> str:
    return _digest(_contents(folder))


def harness_digest(folder: Path, uses: Sequence[Path]) -> str:
    """Of the folder, those it uses, and the kit files that it names, even at second hand."""
    own, unused = _contents(folder), _contents(KIT)
    own |= {f"../{each.name}": harness_digest(each, ()).encode() for each in uses}
    used: dict[str, bytes] = {}
    unread = list(own.values())
    while unread:
        content = unread.pop()
        for name in [name for name in unused if _names(content, name)]:
            used[name] = unused.pop(name)
            unread.append(used[name])
    return hashlib.sha256((_digest(own) + _digest(used)).encode()).hexdigest()


def _names(content: bytes, file: str) -> bool:
    return bool(re.search(rf"{re.escape(Path(file).stem)}\b".encode(), content))


def _contents(folder: Path) -> dict[str, bytes]:
    return {
        name: os.fsencode(link) if (link := inner_link(path, folder)) else path.read_bytes()
        for name, path in harness_files(folder).items()
    }


def _digest(contents: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(contents.items()):
        digest.update(os.fsencode(name) + b"\0" + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _walk(directory: Path, folder: Path) -> Iterator[Path]:
    for path in sorted(directory.iterdir()):
        is_aside = directory == folder and (path.name.startswith(".") or path.name == CLAIMS)
        if is_aside or _NEVER.fullmatch(path.name):
            continue
        if inner_link(path, folder) or (path.is_file() and not _is_task(path)):
            yield path
        elif path.is_dir() and not _is_something_else(path):
            if path.is_symlink():
                raise UnscathedError(f"{path} links to a folder outside the harness; copy it in")
            yield from _walk(path, folder)


def _is_task(path: Path) -> bool:
    if path.suffix.lower() not in (".yaml", ".yml"):
        return False
    content = path.read_bytes()
    return all(key.search(content) for key in _TASK_KEYS)


def _is_something_else(directory: Path) -> bool:
    """A run, a study, a site or a virtual environment."""
    return any((directory / name).is_file() for name in _MARKS_OF_OTHER_FOLDERS)

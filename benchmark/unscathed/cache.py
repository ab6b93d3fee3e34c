"""Folders that are built once, and that nobody ever sees half-built."""

import hashlib
import shutil
import stat
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from unscathed.paths import cache_dir


def key_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def cache_path(kind: str, key: str) -> Path:
    return cache_dir().resolve() / kind / key


def cached_folder(kind: str, key: str, build: Callable[[Path], None]) -> Path:
    folder = cache_path(kind, key)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                _build_aside(folder, build)
    return folder


def _build_aside(folder: Path, build: Callable[[Path], None]) -> None:
    prefix = f"{folder.name}.partial-"
    for abandoned in folder.parent.glob(f"{prefix}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A new name each time, because the installer of a killed build may still be writing.
    with tempfile.TemporaryDirectory(prefix=prefix, dir=folder.parent) as aside:
        built = Path(aside) / "built"
        built.mkdir()
        build(built)
        _make_readable(built)
        built.rename(folder)


def _make_readable(folder: Path) -> None:
    """Commands run as another user, whatever the umask was."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644)

"""Folders of tasks that are made once, kept in the cache, and removed when no longer used."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from unscathed.paths import cache_dir

# A run reads its documents from the folder, so one that was used lately may still be needed.
_KEPT_SECONDS = 24 * 3600


def cached_folder(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """Making a new folder removes those of its kind that have not been asked for in a day."""
    folder = cache_dir().absolute() / "suites" / f"{kind}-{key[:32]}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Shards of one run start together, and only one of them should do the work.
    with FileLock(folder.with_name(f"{kind}.lock")):
        if not folder.is_dir():
            _make(folder, fill)
            _prune(folder.parent, kind)
        os.utime(folder)
    return folder


def _make(folder: Path, fill: Callable[[Path], None]) -> None:
    """The folder gets its name last, so that an interrupted one is never taken for a suite."""
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        fill(draft)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _prune(parent: Path, kind: str) -> None:
    for folder in list(parent.glob(f"{kind}-*/")):
        if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
            # Renamed first, for the same reason.
            shutil.rmtree(folder.rename(folder.with_suffix(".draft")), ignore_errors=True)

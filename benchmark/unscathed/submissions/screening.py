"""Looks over a stranger's folder before any file in it is opened."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from unscathed.limits import MIB, Limits

LARGEST_FILE = Limits().output_mb * MIB


def entries(folder: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """All that is below it and is not a folder. No link is followed."""
    waiting = [folder]
    while waiting:
        for path in sorted(waiting.pop().iterdir()):
            if stat.S_ISDIR((status := path.lstat()).st_mode):
                waiting.append(path)
            else:
                yield path, status


def unsafe_to_read(status: os.stat_result) -> str | None:
    if stat.S_ISLNK(status.st_mode):
        return "is a link, which could lead out of the folder"
    if not stat.S_ISREG(status.st_mode):
        return "is a pipe or a device, not a file"
    return too_large(status.st_size)


def too_large(size: int) -> str | None:
    return f"is past the limit of {LARGEST_FILE // MIB} MiB" if size > LARGEST_FILE else None

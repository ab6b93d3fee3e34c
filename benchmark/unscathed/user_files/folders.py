"""Finds users' files in their folders."""

import os
import unicodedata
from collections.abc import Collection
from pathlib import Path

from unscathed_scoring.errors import UnscathedError

WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")
DECK_SUFFIXES = (".pptx", ".pptm", ".potx", ".potm", ".ppsx", ".ppsm")
DOCUMENT_SUFFIXES = WORD_SUFFIXES + DECK_SUFFIXES


def files_below(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Sorted, and in any case of suffix. Litter and links to folders are passed over."""
    found = []
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        folders[:] = [name for name in folders if not is_litter(name)]
        found += [Path(parent, name) for name in names if not is_litter(name)]
    return sorted(path for path in found if path.suffix.lower() in suffixes)


def is_litter(name: str) -> bool:
    """Editors, archivers and macOS leave hidden files, and Office a `~$` beside each open one."""
    return name.startswith((".", "~$"))


def composed(name: str) -> str:
    """macOS stores an accent apart from its letter, where a keyboard types them as one."""
    return unicodedata.normalize("NFC", name)


def spellings(name: str) -> list[str]:
    """As it was typed, and then as other systems would store it."""
    return list(dict.fromkeys([name, composed(name), unicodedata.normalize("NFD", name)]))


def _refuse(error: OSError) -> None:
    raise UnscathedError(f"{error.filename}: the folder cannot be read: {error.strerror}")

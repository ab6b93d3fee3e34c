"""Turns the files, folders and globs that were asked for into the documents to check."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path

from unscathed.user_files.folders import (
    DECK_SUFFIXES,
    DOCUMENT_SUFFIXES,
    WORD_SUFFIXES,
    composed,
    files_below,
    spellings,
)
from unscathed_scoring.errors import UnscathedError


def find_documents(requests: Sequence[str], suffixes: Sequence[str]) -> list[Path]:
    """Each document once, in the order asked for. Folders give only those with the suffixes."""
    if not requests or not all(requests):
        raise UnscathedError("no file is named; give a file, a folder or a glob")
    found: dict[str, Path] = {}
    for request in requests:
        for path in _expand(request, suffixes):
            found.setdefault(os.path.realpath(path), path)
    # A glob that the shell expanded arrives as names, with the companions among them.
    return [path for path in found.values() if not is_companion(path)] or list(found.values())


def suffixes_like(source: Path | None) -> Sequence[str]:
    """Those of the files that can be compared with it."""
    kinds = (WORD_SUFFIXES, DECK_SUFFIXES)
    return next((k for k in kinds if source and source.suffix.lower() in k), DOCUMENT_SUFFIXES)


def path_from(root: Path, path: Path) -> str:
    """A name for a file that is the same from every directory and system. `root` is resolved."""
    plain = Path(os.path.normpath(path.absolute()))
    inside = plain if plain.is_relative_to(root) else os.path.realpath(path)
    return composed(os.path.relpath(inside, root).replace(os.sep, "/"))


def is_covered(name: str, pattern: str) -> bool:
    """Whether the glob matches the file with this name, or a folder that holds it."""
    return name == pattern or _covers(name.split("/"), Path(_in_any_case(pattern)).parts)


def folders_upward() -> list[Path]:
    """Where settings are looked for, nearest first."""
    return [Path.cwd(), *Path.cwd().parents]


def _expand(request: str, suffixes: Sequence[str]) -> list[Path]:
    path = Path(request).expanduser() if request.startswith("~/") else Path(request)
    if path.is_dir():
        found = files_below(path, suffixes)
        problem = f"the folder holds no {', '.join(suffixes)} file"
    elif path.exists():
        return [path]
    elif set(request) & set("*?["):
        found, problem = _matching(path, suffixes), "no document matches"
    else:
        found, problem = [], "no such file or folder"
    if documents := sorted(path for path in found if not is_companion(path)):
        return documents
    raise UnscathedError(f"{request}: {problem}")


def _matching(pattern: Path, suffixes: Sequence[str]) -> list[Path]:
    import glob

    # The folders that exist are names, even when they have brackets.
    root = next((folder for folder in pattern.parents if folder.is_dir()), Path())
    rest = _in_any_case(str(pattern.relative_to(root)))
    found = []
    matches = (glob.iglob(each, root_dir=root, recursive=True) for each in spellings(rest))  # noqa: PTH207
    for name in chain.from_iterable(matches):
        if (path := root / name).is_dir():
            found += files_below(path, suffixes)
        elif pattern.suffix[1:].isalnum() or path.suffix.lower() in suffixes:
            found.append(path)
    return found


def _in_any_case(pattern: str) -> str:
    """`*.docx` also means `*.DOCX`."""
    stem, dot, suffix = pattern.rpartition(".")
    if not (dot and suffix.isalpha()):
        return pattern
    return stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)


def _covers(names: Sequence[str], patterns: Sequence[str]) -> bool:
    if not patterns or not names:
        return not patterns
    if patterns[0] == "**":
        return any(_covers(names[start:], patterns[1:]) for start in range(len(names)))
    matches = names[0] == patterns[0] or fnmatchcase(names[0], patterns[0])
    return matches and _covers(names[1:], patterns[1:])


def is_companion(path: Path) -> bool:
    """Office keeps one beside each open document, and macOS beside each on a foreign disk."""
    return path.name.startswith(("~$", "._"))

"""Turns the files, folders and globs that were asked for into the documents to check."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from unscathed_scoring.errors import UnscathedError

_WORD_SUFFIXES = (".docx", ".docm", ".dotx", ".dotm")
_DECK_SUFFIXES = (".pptx", ".pptm", ".potx", ".potm", ".ppsx", ".ppsm")
SUFFIXES = _WORD_SUFFIXES + _DECK_SUFFIXES


def find_documents(requests: Sequence[str], source: Path | None = None) -> list[Path]:
    """Each document once, in the order asked for. With a source, folders give only its kind."""
    if not requests or not all(requests):
        raise UnscathedError("no file is named; give a file, a folder or a glob")
    kinds = (_WORD_SUFFIXES, _DECK_SUFFIXES)
    suffixes = next((k for k in kinds if source and source.suffix.lower() in k), SUFFIXES)
    found: dict[str, Path] = {}
    for request in requests:
        for path in _expand(request, suffixes):
            found.setdefault(os.path.realpath(path), path)
    # A glob that the shell expanded arrives as names, with the lock files among them.
    return [path for path in found.values() if not _is_lock(path)] or list(found.values())


def path_from(root: Path, path: Path) -> str:
    """A name for a file that is the same from every working directory. `root` is resolved."""
    plain = Path(os.path.normpath(path.absolute()))
    inside = plain if plain.is_relative_to(root) else os.path.realpath(path)
    return os.path.relpath(inside, root).replace(os.sep, "/")


def is_covered(name: str, pattern: str) -> bool:
    """Whether the glob matches the file with this name, or a folder that holds it."""
    return name == pattern or _covers(name.split("/"), Path(_in_any_case(pattern)).parts)


def folders_upward() -> list[Path]:
    """Where settings are looked for, nearest first."""
    return [Path.cwd(), *Path.cwd().parents]


def _expand(request: str, suffixes: Sequence[str]) -> list[Path]:
    path = Path(request).expanduser() if request.startswith("~/") else Path(request)
    if path.is_dir():
        found, problem = (
            _in_folder(path, suffixes),
            f"the folder holds no {', '.join(suffixes)} file",
        )
    elif path.exists():
        return [path]
    elif set(request) & set("*?["):
        found, problem = _matching(path, suffixes), "no document matches"
    else:
        found, problem = [], "no such file or folder"
    if documents := sorted(path for path in found if not _is_lock(path)):
        return documents
    raise UnscathedError(f"{request}: {problem}")


def _in_folder(folder: Path, suffixes: Sequence[str]) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return [path for path in found if path.suffix.lower() in suffixes]


def _refuse(error: OSError) -> None:
    raise UnscathedError(f"{error.filename}: the folder cannot be read: {error.strerror}")


def _matching(pattern: Path, suffixes: Sequence[str]) -> list[Path]:
    import glob

    # The folders that exist are names, even when they have brackets.
    root = next((folder for folder in pattern.parents if folder.is_dir()), Path())
    rest = _in_any_case(str(pattern.relative_to(root)))
    found = []
    for name in glob.iglob(rest, root_dir=root, recursive=True):  # noqa: PTH207
        if (path := root / name).is_dir():
            found += _in_folder(path, suffixes)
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


def _is_lock(path: Path) -> bool:
    """Office keeps one beside each document that is open."""
    return path.name.startswith("~$")

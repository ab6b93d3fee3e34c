"""Finds the file that a task names as its document."""

import os
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from unscathed.corpus.manifest import RealDocument, real_documents
from unscathed.corpus.sources import MIRROR_VARIABLE, Mirror, fetch
from unscathed.corpus.store import is_stored, stored_path
from unscathed.paths import DATA
from unscathed.user_files.folders import DOCUMENT_SUFFIXES, is_litter, spellings
from unscathed.user_files.text import BACKSLASH_ADVICE, has_escape
from unscathed_scoring.errors import UnscathedError


def builtin_documents() -> dict[str, Path]:
    return unplanted_documents() | _shipped("builtin/planted/*.docx")


def unplanted_documents() -> dict[str, Path]:
    """The built-in documents but for the hard suite's many copies with planted faults."""
    return dict(_shipped("builtin/*.*x"))


@cache
def _shipped(pattern: str) -> dict[str, Path]:
    corpus = DATA / "corpus"
    return {path.relative_to(corpus).as_posix(): path for path in sorted(corpus.glob(pattern))}


def locate_document(name: str, task_folder: Path) -> Path:
    """A file beside the task wins over a built-in or real document of the same name."""
    name = name.replace("\\", "/")
    places = [_place(each, task_folder) for each in spellings(name)]
    if found := next(filter(Path.is_file, places), None):
        return found.resolve()
    builtin = builtin_documents()
    if name in builtin:
        return builtin[name]
    real = {f"real/{document.name}": document for document in real_documents()}
    if name in real:
        return real_paths([real[name]])[0]
    if has_escape(name):
        raise UnscathedError(f"there is no document {name!r}; {BACKSLASH_ADVICE}")
    hint = _hint(name, places[0], [*builtin, *real])
    raise UnscathedError(f"there is no document `{name}`; {hint}")


def _place(name: str, task_folder: Path) -> Path:
    return Path(name).expanduser() if name.startswith("~/") else task_folder / name


def real_paths(documents: Sequence[RealDocument]) -> list[Path]:
    """Takes from the mirror what the cache lacks. Only `corpus fetch` uses the network."""
    missing = [document for document in documents if not is_stored(document)]
    if missing:
        _take_from_mirror(missing)
    return [stored_path(document) for document in documents]


def _take_from_mirror(missing: Sequence[RealDocument]) -> None:
    mirror = os.environ.get(MIRROR_VARIABLE)
    names = list(fetch(missing, Mirror(Path(mirror)))) if mirror else [d.name for d in missing]
    if names:
        which = f"real/{names[0]} is" if len(names) == 1 else f"{len(names)} real documents are"
        where = f"the cache or in the mirror {mirror}" if mirror else "the cache"
        raise UnscathedError(f"{which} not in {where}; run `unscathed corpus fetch`")


def _hint(name: str, beside: Path, known: Iterable[str]) -> str:
    near = (path for path in beside.parent.glob("*") if path.suffix.lower() in DOCUMENT_SUFFIXES)
    neighbours = (str(Path(name).parent / path.name) for path in near if not is_litter(path.name))
    by_folded = {each.lower(): each for each in (*known, *neighbours)}
    if close := get_close_matches(name.lower(), by_folded, n=1, cutoff=0.8):
        return f"did you mean `{by_folded[close[0]]}`?"
    return f"looked for {beside}, and in `unscathed corpus list`"

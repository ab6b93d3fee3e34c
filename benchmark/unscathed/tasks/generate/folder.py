"""Turns files and folders of documents into a self-contained folder of tasks."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from unscathed.corpus.store import file_sha256
from unscathed.parallel import in_parallel
from unscathed.tasks.dumping import dump_task
from unscathed.tasks.generate.kinds import FAMILY_NAMES, kind_of
from unscathed.user_files.faults import suggestion
from unscathed.user_files.folders import DOCUMENT_SUFFIXES, composed, files_below
from unscathed_scoring.errors import UnreadableFile, UnscathedError

_DOCUMENTS = "documents"
# The old formats give no tasks, but are named when they are skipped.
_SUFFIXES = (*DOCUMENT_SUFFIXES, ".doc", ".ppt")


class Generated(NamedTuple):
    written: list[Path]
    skipped: dict[Path, str]
    """Each document that gave no task, and why."""


def generate_tasks(
    documents: Sequence[Path], seed: int, out: Path, families: Sequence[str] = (), workers: int = 1
) -> Generated:
    """Nothing is written if that would replace a file in `out` with something else."""
    for family in families:
        if family not in FAMILY_NAMES:
            hint = suggestion(family, FAMILY_NAMES)
            raise UnscathedError(f"there is no family `{family}`; {hint}")
    files: dict[Path, bytes | Path] = {}
    skipped: dict[Path, str] = {}
    names = dict(_named(_documents(documents, out)))
    work = partial(_files_or_reason, seed=seed, out=out, families=families)
    workers = min(workers, len(names))
    jobs = names, names.values()
    results = in_parallel(work, *jobs, workers=workers) if workers > 1 else map(work, *jobs)
    for path, made in zip(names, results, strict=True):
        if isinstance(made, str):
            skipped[path] = made
        else:
            files |= made
    _write(files)
    return Generated([target for target in files if target.suffix == ".yaml"], skipped)


def _files_or_reason(
    path: Path, name: str, seed: int, out: Path, families: Sequence[str]
) -> dict[Path, bytes | Path] | str:
    try:
        return _files_for(path, name, seed, out, families)
    except UnreadableFile as error:
        return str(error)
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    except Exception as error:
        # Markup that nobody foresaw costs its own document's tasks, and no others.
        return f"its content could not be made sense of ({error!r:.200})"


def _files_for(
    path: Path, name: str, seed: int, out: Path, families: Sequence[str]
) -> dict[Path, bytes | Path]:
    kind = kind_of(data := path.read_bytes())
    suffix = path.suffix.lower() if path.suffix.lower() in kind.suffixes else kind.suffixes[0]
    reference = f"{_DOCUMENTS}/{name}{suffix}"
    specs = kind.tasks_for(data, name, reference, seed, families)
    if not specs:
        wanted = "nothing of those families" if families else "no text"
        raise UnreadableFile(f"it has {wanted} that a request could point at without doubt")
    tasks = {out / f"{spec.id}.yaml": dump_task(spec).encode() for spec in specs}
    return {out / reference: path, **tasks}


def _write(files: dict[Path, bytes | Path]) -> None:
    """One that is there already may be the user's own document, so it is never opened to write."""
    there = set(filter(Path.exists, files))
    for target in sorted(there):
        if target.read_bytes() != _bytes(files[target]):
            raise UnscathedError(f"{target} is already there and differs; choose another --out")
    for target in (each for each in files if each not in there):
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(_bytes(files[target]))


def _bytes(content: bytes | Path) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def _documents(places: Sequence[Path], out: Path) -> list[Path]:
    found: dict[Path, Path] = {}
    for place in places:
        if not place.exists():
            raise UnscathedError(f"{place} does not exist")
        for path in files_below(place, _SUFFIXES) if place.is_dir() else [place]:
            found.setdefault(Path(os.path.realpath(path)), path)
    copies = _copies(found, (out / _DOCUMENTS).resolve())
    return [path for real, path in found.items() if real not in copies]


def _copies(files: Iterable[Path], folder: Path) -> set[Path]:
    """Those that an earlier call left. The user may keep documents of their own there too."""
    readable = [each for each in files if os.access(each, os.R_OK)]
    inside = {each for each in readable if each.parent == folder}
    if not inside:
        return inside
    originals: dict[str, Path] = {}
    for file in sorted(readable, key=inside.__contains__):
        originals.setdefault(file_sha256(file), file)
    return inside.difference(originals.values())


def _named(paths: list[Path]) -> Iterator[tuple[Path, str]]:
    taken: set[str] = set()
    for path in paths:
        stem = re.sub(r"[\W_]+", "-", composed(path.stem).casefold())[:36].strip("-") or "document"
        name, number = stem, 1
        while name in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name)
        yield path, name

"""Turns files and folders of documents into a self-contained folder of tasks."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.tasks.faults import suggestion
from unscathed.tasks.generate.kinds import FAMILY_NAMES, SUFFIXES, kind_of
from unscathed.tasks.loading import dump_task
from unscathed_scoring.errors import UnreadableFile, UnscathedError

_DOCUMENTS = "documents"


class Generated(NamedTuple):
    written: list[Path]
    skipped: dict[Path, str]
    """Each document that gave no task, and why."""


def generate_tasks(
    documents: Sequence[Path], seed: int, out: Path, families: Sequence[str] = ()
) -> Generated:
    """Nothing is written if that would replace a file in `out` with something else."""
    for family in families:
        if family not in FAMILY_NAMES:
            hint = suggestion(family, FAMILY_NAMES)
            raise UnscathedError(f"there is no family `{family}`; {hint}")
    files: dict[Path, bytes | Path] = {}
    skipped: dict[Path, str] = {}
    for path, name in _named(_documents(documents, out)):
        try:
            files |= _files_for(path, name, seed, out, families)
        except (UnreadableFile, OSError) as error:
            skipped[path] = str(error)
        except Exception as error:
            # Markup that nobody foresaw costs its own document's tasks, and no others.
            skipped[path] = f"its content could not be made sense of ({error!r:.200})"
    for target, content in files.items():
        if target.exists() and target.read_bytes() != _bytes(content):
            raise UnscathedError(f"{target} is already there and differs; choose another --out")
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(_bytes(content))
    return Generated([target for target in files if target.suffix == ".yaml"], skipped)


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


def _bytes(content: bytes | Path) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def _documents(places: Sequence[Path], out: Path) -> list[Path]:
    found: dict[Path, Path] = {}
    copies = (out / _DOCUMENTS).resolve()
    for place in places:
        if not place.exists():
            raise UnscathedError(f"{place} does not exist")
        inside = (p for p in sorted(place.rglob("*")) if _is_document(p.relative_to(place)))
        is_copies = place.resolve() == copies
        for path in inside if place.is_dir() else [place]:
            if path.is_file() and (
                is_copies or path is place or copies not in path.resolve().parents
            ):
                found.setdefault(path.resolve(), path)
    return list(found.values())


def _is_document(path: Path) -> bool:
    """Office's `~$` files only say who has one open. An old format is named when skipped."""
    is_hidden = any(part.startswith((".", "~$")) for part in path.parts)
    return path.suffix.lower() in (*SUFFIXES, ".doc", ".ppt") and not is_hidden


def _named(paths: list[Path]) -> Iterator[tuple[Path, str]]:
    taken: set[str] = set()
    for path in paths:
        stem = re.sub(r"[\W_]+", "-", path.stem.casefold())[:36].strip("-") or "document"
        name, number = stem, 1
        while name in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name)
        yield path, name

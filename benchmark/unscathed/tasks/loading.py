"""Reads task files."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from unscathed.corpus.documents import locate_document
from unscathed.corpus.store import file_sha256
from unscathed.tasks.spec import TaskSpec, base_name
from unscathed.tasks.validation import validate
from unscathed.user_files.faults import Fault, InvalidFile
from unscathed.user_files.folders import composed
from unscathed.user_files.system_errors import cause_of
from unscathed.user_files.yaml_text import Location, YamlFile, read_yaml
from unscathed_scoring.errors import InvalidEdit, UnscathedError


class Attachment(NamedTuple):
    name: str
    path: Path


@dataclass(frozen=True)
class Task:
    spec: TaskSpec
    path: Path
    document_path: Path
    digest: str
    """Of the spec's meaning and its files' bytes: layout and location do not count."""
    attachments: tuple[Attachment, ...] = ()


def load_task(path: str | Path) -> Task:
    """Does not open the document as one; `verify_targets` does."""
    return load_tasks([Path(path)])[0]


def load_tasks(paths: Iterable[Path]) -> list[Task]:
    """Reports the faults of all the files at once, and hashes each document once."""
    hash_once = cache(file_sha256)
    tasks: list[Task] = []
    faults: list[Fault] = []
    for path in paths:
        try:
            tasks.append(_load(path, hash_once))
        except InvalidFile as error:
            faults += error.faults
    if faults := faults + _repeated_ids(tasks):
        raise InvalidFile(faults)
    return tasks


def explain(task: Task, error: InvalidEdit) -> InvalidFile:
    """The error, on the line of the edit that it is about."""
    # Imported here because it loads the models of both kinds of document.
    from unscathed.tasks.retyping import retyping_hint

    edit = getattr(task.spec, error.field)[error.index]
    cause = error.message + retyping_hint(edit, error.message, task.document_path.read_bytes())
    return InvalidFile([read_yaml(task.path).fault((error.field, error.index), cause)])


def _load(path: Path, hash_of: Callable[[Path], str]) -> Task:
    file = _read(path)
    spec, faults = validate(file)
    found: dict[str, Path] = {}
    hashes: dict[str, str] = {}
    for location, name in _named_files(file).items():
        try:
            found[name] = locate_document(name, path.parent)
            hashes[name] = hash_of(found[name])
        except (UnscathedError, OSError) as error:
            faults.append(file.fault(location, cause_of(error)))
    if spec is None or faults:
        raise InvalidFile(faults)
    attachments = tuple(Attachment(base_name(name), found[name]) for name in spec.attachments)
    return Task(spec, path.absolute(), found[spec.document], _digest(spec, hashes), attachments)


def _named_files(file: YamlFile) -> dict[Location, str]:
    """From the raw file, so that a missing document is reported along with other faults."""
    named: dict[Location, object] = {("document",): file.data.get("document")}
    if isinstance(attachments := file.data.get("attachments"), list):
        named |= {("attachments", index): name for index, name in enumerate(attachments)}
    texts = {at: name.strip() for at, name in named.items() if isinstance(name, str)}
    return {at: name for at, name in texts.items() if name}


def _read(path: Path) -> YamlFile:
    try:
        return read_yaml(path)
    except OSError as error:
        raise InvalidFile([Fault(path, 1, f"cannot read the task: {error.strerror}")]) from error


def _digest(spec: TaskSpec, hashes: dict[str, str]) -> str:
    # Defaults are left out so that a new optional key does not change every old digest.
    meaning = spec.model_dump(mode="json", exclude_defaults=True, exclude={"format"})
    meaning["document"] = hashes[spec.document]
    if spec.attachments:
        meaning["attachments"] = {base_name(name): hashes[name] for name in spec.attachments}
    return hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()


def _repeated_ids(tasks: Iterable[Task]) -> list[Fault]:
    """Case and composition do not tell ids apart, because they do not on every file system."""
    owners: dict[str, Task] = {}
    faults = []
    for task in tasks:
        owner = owners.setdefault(composed(task.spec.id).casefold(), task)
        if owner is not task:
            cause = f"the id `{task.spec.id}` is already used by {owner.path}"
            faults.append(read_yaml(task.path).fault(("id",), cause))
    return faults

"""Turns a data set back into task files in the cache. Nothing in it is trusted."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from unscathed.corpus.store import file_sha256
from unscathed.tasks.cached import cached_folder
from unscathed.tasks.dumping import dump_task
from unscathed.tasks.export.credits import corpus_credits
from unscathed.tasks.export.tables import FILES_FILE, FORMAT, TASKS_FILE, TaskRow, read_rows
from unscathed.tasks.loading import load_tasks
from unscathed.tasks.spec import TaskSpec, base_name
from unscathed.tasks.suites import suite_digest
from unscathed.user_files.text import too_new
from unscathed_scoring.errors import UnscathedError, first_fault

MAX_TASKS = 100_000
MAX_BYTES = 2**32

_FILE_NAME = re.compile(r"(?![. ]+\Z)[^/\\\x00-\x1f]+")
# What a clone of a hub's repository holds, where Git LFS is not installed.
_LFS_POINTER = b"version https://git-lfs"


class _Refused(Exception):
    pass


def unpacked_tasks(dataset: Path) -> list[Path]:
    tables = filter(Path.is_file, (dataset / TASKS_FILE, dataset / FILES_FILE))
    key = hashlib.sha256("".join(map(file_sha256, tables)).encode()).hexdigest()
    try:
        return sorted(cached_folder("dataset", key, partial(_unpack, dataset)).glob("*.yaml"))
    except ValidationError as error:
        raise UnscathedError(f"{dataset} is not a valid data set: {first_fault(error)}") from error
    except (_Refused, json.JSONDecodeError, RecursionError) as error:
        raise UnscathedError(f"{dataset} is not a valid data set: {error}") from error


def _rows(dataset: Path, name: str) -> Iterator[dict[str, Any]]:
    if not (path := dataset / name).is_file():
        raise _Refused(f"it has no {name}")
    with path.open("rb") as file:
        if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
            raise _Refused(f"{name} is only a pointer to the table; run `git lfs pull` there")
    return read_rows(path)


def _unpack(dataset: Path, folder: Path) -> None:
    writer = _Writer(folder)
    claimed: dict[Path, tuple[str, str]] = {}
    for number, row in enumerate(_task_rows(dataset)):
        path = writer.write(f"{number:06}.yaml", dump_task(_spec(row, writer)).encode())
        claimed[path] = row.digest, row.suite_digest
    writer.write_wanted(_rows(dataset, FILES_FILE))
    tasks = load_tasks(claimed)
    if not tasks:
        raise _Refused("it has no tasks")
    if changed := [task.spec.id for task in tasks if task.digest != claimed[task.path][0]]:
        raise _Refused(f"the task `{changed[0]}` does not match its digest")
    if {digest for _, digest in claimed.values()} != {suite_digest(tasks)}:
        raise _Refused("its tasks do not match the suite's digest; some were added or removed")


def _task_rows(dataset: Path) -> Iterator[TaskRow]:
    for count, fields in enumerate(_rows(dataset, TASKS_FILE), 1):
        if isinstance(version := fields.get("format"), int) and version > FORMAT:
            raise UnscathedError(f"{dataset}: {too_new(version, FORMAT)}")
        if count > MAX_TASKS:
            raise _Refused(f"it is past the limit of {MAX_TASKS:,} tasks")
        yield TaskRow.model_validate(fields)


def _spec(row: TaskRow, writer: "_Writer") -> TaskSpec:
    return TaskSpec(
        **row.model_dump(include={"id", "family", "request", "tracking", "impossible"}),
        document=writer.want(row.document, row.document_sha256),
        attachments=tuple(writer.want(each.name, each.sha256) for each in row.attachments),
        edits=json.loads(row.edits),
        allowed=json.loads(row.allowed),
    )


class _Writer:
    """Chooses every path itself. All that the data gives of one is a checked last part."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._room = MAX_BYTES
        self._wanted: defaultdict[str, set[str]] = defaultdict(set)

    def want(self, name: str, sha256: str) -> str:
        """Where the file will be. One from the corpus keeps the name that results know it by."""
        if not _FILE_NAME.fullmatch(name) or base_name(name) != name:
            raise _Refused(f"{name!r} is not a plain file name")
        known = corpus_credits().get(sha256)
        place = known.name if known and base_name(known.name) == name else f"{sha256[:16]}/{name}"
        self._wanted[sha256].add(place)
        return place

    def write_wanted(self, rows: Iterable[dict[str, Any]]) -> None:
        for row in rows:
            if isinstance(content := row.get("content"), bytes):
                for place in self._wanted.pop(hashlib.sha256(content).hexdigest(), ()):
                    self.write(place, content)
        for places in self._wanted.values():
            raise _Refused(f"the file `{base_name(min(places))}` is missing or has been changed")

    def write(self, place: str, content: bytes) -> Path:
        self._room -= len(content)
        if self._room < 0:
            raise _Refused(f"it unpacks to more than the limit of {MAX_BYTES >> 30} GiB")
        path = self._folder / place
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

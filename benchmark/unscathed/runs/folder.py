"""A run folder as a whole: whether it is one, and who may write to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from unscathed.runs.durable import write_whole
from unscathed.runs.records import FORMAT, RunInfo
from unscathed.user_files.folders import is_litter
from unscathed.user_files.text import too_new
from unscathed_scoring.errors import UnscathedError, first_fault

INFO = "run.json"
ATTEMPTS = "attempts.jsonl"
UNGRADED = "ungraded.jsonl"
SUPERSEDED = "superseded.jsonl"
OUTPUTS = "outputs"

Shape = TypeVar("Shape", bound=BaseModel)


class _Versioned(BaseModel):
    format: int


@contextmanager
def claim_folder(out: Path) -> Iterator[None]:
    _check_is_run_folder(out)
    with lock_folder(out):
        yield


@contextmanager
def lock_folder(out: Path) -> Iterator[None]:
    """Be the only writer. The system frees the lock when its holder dies, however it dies."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(out / ".lock").acquire(blocking=False)
    except Timeout:
        raise UnscathedError(
            f"another run is writing to {out}. Wait for it to end, or choose another --out; "
            "shards that run at the same time each need their own."
        ) from None
    with held:
        yield


def harness_folder(out: Path, harness: str, model: str | None) -> Path:
    return out / (
        harness if model is None else f"{harness}@{re.sub(r'[^A-Za-z0-9.-]', '_', model)}"
    )


def read_info(folder: Path) -> RunInfo | None:
    """The folder's `run.json`, or None where no run has begun."""
    path = folder / INFO
    if not path.exists():
        if has_content(folder):
            raise UnscathedError(f"{folder} holds files but no {INFO}, so it is not part of a run")
        return None
    if (found := _parse(path, _Versioned).format) > FORMAT:
        raise UnscathedError(f"{path}: {too_new(found, FORMAT)}")
    return _parse(path, RunInfo)


def write_info(folder: Path, info: RunInfo) -> None:
    write_whole(folder / INFO, f"{info.model_dump_json(indent=2)}\n".encode())


def _parse(path: Path, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise UnscathedError(f"{path} does not describe a run ({first_fault(error)})") from error


def _check_is_run_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise UnscathedError(f"{out} is a file, not a run folder")
    runs = [read_info(path.parent) for path in out.glob(f"*/{INFO}")]
    if any(run and run.rows_only for run in runs):
        raise UnscathedError(f"{out} holds published rows, which nothing can be added to")
    if not runs and has_content(out):
        raise UnscathedError(
            f"{out} is not a run folder, and is not empty. Give --out a new folder, "
            "or the one that an earlier run was given."
        )


def has_content(folder: Path) -> bool:
    """Litter and empty folders do not count: a run killed as it began leaves those."""
    visible = (path for path in folder.glob("*") if not is_litter(path.name))
    return any(not path.is_dir() or has_content(path) for path in visible)

"""Finds the harness folders of runs, and reads what each says about itself."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, PositiveInt, ValidationError

from unscathed_scoring.errors import UnscathedError

FORMAT = 1
RUN_FILE = "run.json"
ATTEMPTS_FILE = "attempts.jsonl"

Track = Literal["agent", "library", "control"]


class Board(NamedTuple):
    """Results are comparable only when the same grader judged them on the same tasks."""

    suite_digest: str
    scorer_digest: str


class Run(BaseModel, frozen=True):
    """The fields of run.json that a ranking needs."""

    harness: str
    description: str
    track: Track
    harness_digest: str
    versions: dict[str, str]
    model: str | None
    scripted: bool
    suite: str
    suite_digest: str
    scorer_digest: str
    suite_size: PositiveInt
    epochs: PositiveInt
    isolated: bool
    limits: dict[str, Any]
    started: AwareDatetime
    sandbox: str | None = None
    self_reported: bool = False
    rows_only: bool = False
    """Such rows may name their tasks differently, so they are not pooled with a run's own."""

    @property
    def board(self) -> Board:
        return Board(self.suite_digest, self.scorer_digest)

    def contestant(self) -> str:
        """Equal for folders whose attempts may be pooled, such as the shards of one run."""
        apart = self.model_dump(exclude={"description", "versions", "suite", "started", "sandbox"})
        return json.dumps(apart, sort_keys=True)


def load_runs(run_dirs: Sequence[Path]) -> dict[Path, Run]:
    """Each harness folder at or below the given ones, once, from the oldest to the newest."""
    folders = sorted({folder for run_dir in run_dirs for folder in _harness_folders(run_dir)})
    runs = {folder: _load_run(folder / RUN_FILE) for folder in folders}
    return dict(sorted(runs.items(), key=lambda item: item[1].started))


def _harness_folders(run_dir: Path) -> list[Path]:
    if not run_dir.is_dir():
        raise UnscathedError(f"{run_dir} is not a folder")
    found = [file for depth in range(3) for file in run_dir.glob("*/" * depth + RUN_FILE)]
    if not found:
        raise UnscathedError(
            f"{run_dir} holds no {RUN_FILE}; give a folder written by `unscathed run --out`"
        )
    return [file.parent.resolve() for file in found]


def _load_run(file: Path) -> Run:
    try:
        fields = json.loads(file.read_bytes())
    except ValueError as error:
        raise UnscathedError(f"{file} is not JSON: {error}") from error
    _check_format(file, fields.get("format") if isinstance(fields, dict) else None)
    try:
        return Run.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise UnscathedError(f"{file}: `{first['loc'][0]}`: {first['msg']}") from error


def _check_format(file: Path, version: object) -> None:
    if not isinstance(version, int):
        raise UnscathedError(f"{file} has no `format`, so `unscathed run` did not write it")
    if version > FORMAT:
        raise UnscathedError(
            f"{file} has format {version}, and this version of Unscathed reads up to {FORMAT}; "
            "upgrade Unscathed"
        )

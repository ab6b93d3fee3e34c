"""Finds the harness folders of runs, and reads what each says about itself."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, PositiveInt

from unscathed_leaderboard.stored import find, read_fields, validated
from unscathed_leaderboard.studies import STUDY_FILE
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
    """Rows that have lost their run.json are found too, or they would be left out unnoticed."""
    found = [file for name in (RUN_FILE, ATTEMPTS_FILE) for file in find(run_dir, name)]
    if not found and not find(run_dir, STUDY_FILE):
        raise UnscathedError(
            f"{run_dir} holds no {RUN_FILE}; give a folder written by `unscathed run --out`"
        )
    return [file.parent.resolve() for file in found]


def _load_run(file: Path) -> Run:
    return validated(file, read_fields(file), Run, FORMAT)

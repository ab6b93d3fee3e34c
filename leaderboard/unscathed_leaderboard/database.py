"""Loads attempts into DuckDB and sums them up. The SQL is in sql/."""

import glob
import os
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import duckdb
from pydantic import BaseModel

from unscathed_leaderboard.runs import ATTEMPTS_FILE, Run
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Outcome


class Mean(BaseModel, frozen=True):
    """Taken over the `known` attempts that recorded the figure; None when none did."""

    value: float | None = None
    known: int = 0


class Figures(BaseModel, frozen=True):
    tasks: int = 0
    outcomes: dict[Outcome, int] = {}
    silent: int = 0
    defects: dict[str, int] = {}
    tokens: Mean = Mean()
    cost_usd: Mean = Mean()
    tool_calls: Mean = Mean()
    seconds: Mean = Mean()

    @property
    def attempts(self) -> int:
        return sum(self.outcomes.values())

    @property
    def safe(self) -> int:
        return self.outcomes.get(Outcome.SAFE, 0)


def sum_up(runs: Mapping[Path, Run]) -> dict[str, Figures]:
    """The figures of each contestant. `runs` goes from the oldest to the newest."""
    contestants = list(dict.fromkeys(run.contestant() for run in runs.values()))
    figures = dict.fromkeys(contestants, Figures())
    with _connect() as database:
        for number, (folder, run) in enumerate(runs.items()):
            _load(database, folder, number, contestants.index(run.contestant()), run.epochs)
        result = database.sql(_sql("figures"))
        for entry, *row in result.fetchall():
            fields = dict(zip(result.columns[1:], row, strict=True))
            figures[contestants[entry]] = Figures.model_validate(fields)
    return figures


def _connect() -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(
        config={"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    )
    return database.execute(_sql("schema"))


def _load(
    database: duckdb.DuckDBPyConnection, folder: Path, number: int, entry: int, epochs: int
) -> None:
    file = folder / ATTEMPTS_FILE
    if not file.exists() or not file.stat().st_size:
        return  # The run was stopped before its first attempt ended.
    # DuckDB reads every path as a pattern, so "run[1]" would otherwise load "run1".
    place = {"folder": number, "entry": entry, "path": glob.escape(str(file))}
    checks = {"folder": number, "epochs": epochs, "outcomes": [each.value for each in Outcome]}
    try:
        database.execute(_sql("load"), place)
    except duckdb.Error as error:
        raise UnscathedError(f"{file} cannot be read: {error}") from error
    database.execute(_sql("first_fault"), {**checks, "unterminated": _is_unterminated(file)})
    if fault := database.fetchone():
        raise UnscathedError(f"{file}: row {fault[0]} {fault[1]}")


def _is_unterminated(file: Path) -> bool:
    """A run that is killed while it writes a row leaves a last line with no line end."""
    with file.open("rb") as stream:
        stream.seek(-1, os.SEEK_END)
        return stream.read() != b"\n"


def _sql(name: str) -> str:
    return (files(__package__) / "sql" / f"{name}.sql").read_text(encoding="utf-8")

"""Loads attempts into DuckDB. The SQL is in sql/."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from unscathed_leaderboard.runs import ATTEMPTS_FILE, Run, load_runs
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Outcome

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "memory_limit": "1GB",
}


class Database:
    def __init__(self, connection: duckdb.DuckDBPyConnection, runs: Mapping[Path, Run]) -> None:
        self.connection = connection
        self.folders = list(runs)
        """By the number that `folder` has in SQL."""
        self.entries = list({run.contestant(): run for run in runs.values()}.values())
        """The newest run of each contestant, by the number that `entry` has in SQL."""
        self.boards = list(dict.fromkeys(run.board for run in self.entries))

    def execute(self, name: str, **parameters: object) -> duckdb.DuckDBPyConnection:
        return self.connection.execute(sql(name), parameters)

    def rows(self, name: str, **parameters: object) -> list[tuple[Any, ...]]:
        return self.execute(name, **parameters).fetchall()

    def records(self, name: str, **parameters: object) -> list[dict[str, Any]]:
        result = self.execute(name, **parameters)
        columns = [column[0] for column in result.description]
        return [dict(zip(columns, row, strict=True)) for row in result.fetchall()]

    def create(self, name: str, records: Iterable[Mapping[str, object]]) -> None:
        """DuckDB takes one JSON text far faster than many Python values."""
        self.execute(name, records=json.dumps(list(records)))


@contextmanager
def open_runs(run_dirs: Sequence[Path], *, with_words: bool = False) -> Iterator[Database]:
    """`with_words` also loads the messages of harnesses and findings, which quote documents."""
    runs = load_runs(run_dirs)
    with (
        _interruptible(),
        TemporaryDirectory() as spill,
        duckdb.connect(config={**_SETTINGS, "temp_directory": spill}) as connection,
    ):
        database = Database(connection, runs)
        database.execute("schema")
        entries = {run.contestant(): number for number, run in enumerate(database.entries)}
        for number, run in enumerate(runs.values()):
            _load(database, number, entries[run.contestant()], with_words, Path(spill))
        database.execute("settle")
        yield database


def sql(name: str) -> str:
    return (files(__package__) / "sql" / f"{name}.sql").read_text(encoding="utf-8")


@contextmanager
def _interruptible() -> Iterator[None]:
    """DuckDB turns Ctrl-C into an error, which would be shown with a traceback."""
    try:
        yield
    except RuntimeError as error:
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise


def _load(database: Database, folder: int, entry: int, with_words: bool, scratch: Path) -> None:
    file, run = database.folders[folder] / ATTEMPTS_FILE, database.entries[entry]
    if not file.exists() or not file.stat().st_size:
        return  # The run was stopped before its first attempt ended.
    place = {"folder": folder, "entry": entry, "board": database.boards.index(run.board)}
    # DuckDB reads every path as a pattern, and some names cannot be written as one.
    (link := scratch / f"{folder}.jsonl").symlink_to(file)
    try:
        database.execute("load", **place, path=str(link), with_words=with_words)
    except duckdb.Error as error:
        raise UnscathedError(f"{file} cannot be read: {error}") from error
    if _has_lone_return(file):
        raise UnscathedError(f"{file}: its lines end in CR alone; save it with LF or CRLF")
    allowed = {"epochs": run.epochs, "outcomes": [each.value for each in Outcome]}
    faults = database.rows("first_fault", folder=folder, unterminated=_is_torn(file), **allowed)
    for line, fault in faults:
        raise UnscathedError(f"{file}: row {line} {fault}")


def _has_lone_return(file: Path) -> bool:
    """All its rows would be read as one, and passed over as torn."""
    with file.open("rb") as stream:
        return b"\r" in stream.readline().strip()


def _is_torn(file: Path) -> bool:
    """A run that is killed while it writes a row leaves a last line with no line end."""
    with file.open("rb") as stream:
        stream.seek(-1, os.SEEK_END)
        return stream.read() != b"\n"

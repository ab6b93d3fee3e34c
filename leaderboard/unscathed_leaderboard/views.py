"""The documented views, which `query` offers and the downloads hold."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import duckdb

from unscathed_leaderboard.database import Database, open_runs
from unscathed_leaderboard.intervals import Estimate
from unscathed_leaderboard.ranking import Entry, standings
from unscathed_leaderboard.runs import Board
from unscathed_scoring.errors import UnscathedError


def query(run_dirs: Sequence[Path], text: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The columns and rows of the answer. Names and messages are as the runs have them."""
    with open_runs(run_dirs, with_words=True) as database:
        entries = standings(database)
        database.execute("own_names")
        create_views(database, entries, {entry.run.board: entry.run.suite for entry in entries})
        # DuckDB may not look for Ctrl-C until a query ends, and a user's may never end.
        with ThreadPoolExecutor() as pool:
            try:
                return pool.submit(_answer, database, text).result()
            finally:
                database.connection.interrupt()


def _answer(database: Database, text: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    try:
        result = database.connection.execute(text)
        if result is None:
            raise UnscathedError("the query is empty")
        return [column[0] for column in result.description], result.fetchall()
    except duckdb.Error as error:
        views = "The views are `ranking`, `attempts` and `findings`."
        raise UnscathedError(f"{error}\n{views}") from error


def create_views(database: Database, entries: Iterable[Entry], suites: Mapping[Board, str]) -> None:
    """They hold only `entries`, and name tasks as the table `work.names` does."""
    database.create("ranking", (_record(each, suites[each.run.board]) for each in entries))
    database.execute("views")


def _record(entry: Entry, suite: str) -> dict[str, object]:
    figures = entry.figures
    means = ("tokens", "cost_usd", "cost_per_safe_edit", "tool_calls", "seconds")
    return {
        **entry.run.model_dump(mode="json"),
        "entry": entry.number,
        "suite": suite,
        "rank": entry.rank,
        "marks": entry.marks,
        "attempts": figures.attempts,
        **_with_bounds("safe_rate", figures.safe_rate),
        **_with_bounds("silent_rate", figures.silent_rate),
        "taken_on_rate": entry.rate(figures.taken_on),
        **_with_bounds("safe_when_taken_on", figures.safe_when_taken_on),
        "pass_hat_k": figures.pass_hat(entry.run.epochs),
        **{name: getattr(figures, name).value for name in means},
    }


def _with_bounds(name: str, estimate: Estimate | None) -> dict[str, float]:
    return dict(zip((name, f"{name}_low", f"{name}_high"), estimate or (), strict=False))

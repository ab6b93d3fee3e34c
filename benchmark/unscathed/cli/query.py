"""`unscathed query`."""

import io
import re
import sys
from pathlib import Path

import click

from unscathed.cli._arguments import run_dirs
from unscathed.cli._columns import echo_columns
from unscathed.cli._text import plain

_OPTION = re.compile(r"--?\w\S*")


# SQL may start with a comment, which looks like an option.
@click.command("query", context_settings={"ignore_unknown_options": True})
@click.argument("sql")
@run_dirs
@click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
)
def command(sql: str, run_dirs: tuple[Path, ...], style: str) -> None:
    """Run DuckDB's SQL on the views `ranking`, `attempts` and `findings`.

    SQL is a query, or a .sql file that holds one. The answer can hold names and text from your
    documents. `DESCRIBE attempts` lists a view's columns.
    """
    from unscathed.user_files.text import read_text
    from unscathed_leaderboard.tables import write_csv, write_json
    from unscathed_leaderboard.views import query

    for word in (sql, *map(str, run_dirs)):
        if _OPTION.fullmatch(word) and not Path(word).exists():
            raise click.NoSuchOption(word)
    is_file = sql.lower().endswith(".sql") and (len(sql.split()) == 1 or Path(sql).is_file())
    columns, rows = query(run_dirs, read_text(Path(sql)) if is_file else sql)
    if style == "table":
        echo_columns(map(_cell, row) for row in (columns, *rows))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # It is for a program, whatever the terminal's.
    (write_csv if style == "csv" else write_json)(columns, rows, sys.stdout)


def _cell(value: object) -> str:
    return "NULL" if value is None else plain(str(value))

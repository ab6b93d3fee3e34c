"""Writes results with one row for each document, parser and metric."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import msgspec

from unscathed.parse.files import refuse_other_kind
from unscathed.parse.results import Comparison
from unscathed.runs.durable import write_whole
from unscathed_leaderboard.tables import write_csv

_QUERY = Path(__file__).parent / "sql" / "result_table.sql"


def write_tables(comparisons: list[Comparison], csv: Path, parquet: Path) -> None:
    for path in (csv, parquet):
        refuse_other_kind(path, b"same_source", "table of results")
    with TemporaryDirectory() as scratch:
        # By way of a file, since DuckDB loads pandas to bind a parameter.
        lines = msgspec.json.Encoder().encode_lines(comparisons)
        Path(scratch, "comparisons.jsonl").write_bytes(lines)
        with duckdb.connect(config={"threads": 1}) as connection:
            connection.read_json(
                str(Path(scratch, "comparisons.jsonl")), records="false", columns={"entry": "JSON"}
            ).create_view("comparisons")
            table = connection.sql(_QUERY.read_text(encoding="utf-8"))
            table.write_parquet(str(Path(scratch, "draft")))
            text = io.StringIO()
            write_csv(table.columns, table.fetchall(), text)
        write_whole(parquet, Path(scratch, "draft").read_bytes())
    write_whole(csv, text.getvalue().encode())

"""The ranking and the attempts as files, with tasks named as the pages name them."""

import json
from pathlib import Path
from tempfile import NamedTemporaryFile

import duckdb

from unscathed_leaderboard.database import Database, sql
from unscathed_leaderboard.site import limits
from unscathed_leaderboard.site.model import Study
from unscathed_leaderboard.tables import write_csv, write_json


def write_downloads(database: Database, site: Path) -> dict[str, list[Path]]:
    """The files of each view."""
    (site / "data").mkdir()
    return {
        view: _write(database.connection.sql(sql(f"download_{view}")), site / "data" / view)
        for view in ("ranking", "attempts")
    }


def add_downloads(study: Study, database: Database, site: Path) -> None:
    for name, records in study.result.downloads().items():
        (stem := site / study.page(name)).parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", suffix=".json") as file:
            print(json.dumps(records), file=file, flush=True)
            table = database.connection.read_json(
                file.name, sample_size=-1, hive_partitioning=False
            )
            study.downloads[name] = _write(table, stem)


def _write(table: duckdb.DuckDBPyRelation, stem: Path) -> list[Path]:
    table.write_parquet(str(stem.with_suffix(".parquet")), compression="zstd")
    if len(table) <= limits.TEXT_DOWNLOAD_ROWS:
        rows = table.fetchall()
        for suffix, write in ((".csv", write_csv), (".json", write_json)):
            with stem.with_suffix(suffix).open("w", encoding="utf-8", newline="") as out:
                write(table.columns, rows, out)
    return sorted(stem.parent.glob(f"{stem.name}.*"))

"""The ranking and the attempts as files, with tasks named as the pages name them."""

from pathlib import Path

from unscathed_leaderboard.database import Database, sql
from unscathed_leaderboard.site import limits
from unscathed_leaderboard.tables import write_csv, write_json


def write_downloads(database: Database, site: Path) -> dict[str, list[Path]]:
    """The files of each view."""
    (site / "data").mkdir()
    return {view: _write(database, view, site / "data" / view) for view in ("ranking", "attempts")}


def _write(database: Database, view: str, stem: Path) -> list[Path]:
    table = database.connection.sql(sql(f"download_{view}"))
    table.write_parquet(str(stem.with_suffix(".parquet")), compression="zstd")
    if len(table) <= limits.TEXT_DOWNLOAD_ROWS:
        rows = table.fetchall()
        for suffix, write in ((".csv", write_csv), (".json", write_json)):
            with stem.with_suffix(suffix).open("w", encoding="utf-8", newline="") as out:
                write(table.columns, rows, out)
    return sorted(stem.parent.glob(f"{view}.*"))

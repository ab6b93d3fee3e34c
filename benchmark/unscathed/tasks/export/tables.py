"""The two Parquet tables of a data set."""

import glob
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

import duckdb
from pydantic import BaseModel, StringConstraints

from unscathed.tasks.suites import DATASET_TASKS
from unscathed_scoring.errors import UnscathedError

FORMAT = 1
TASKS_FILE = DATASET_TASKS
FILES_FILE = "data/files.parquet"

Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]

# What a file asks for must never make DuckDB fetch an extension, or fill the memory or the disk.
_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "memory_limit": "4GB",
    "temp_directory": "",
}


class NamedFile(BaseModel):
    name: str
    sha256: Sha256


class TaskRow(BaseModel):
    id: str
    family: str | None
    document: str
    document_sha256: Sha256
    attachments: list[NamedFile]
    request: str
    tracking: str
    edits: str
    """JSON, as is `allowed`, since each operation has fields of its own."""
    allowed: str
    impossible: bool
    digest: Sha256
    suite_digest: Sha256
    canary: str
    format: int = FORMAT


def write_tables(out: Path, tasks: Iterable[TaskRow], stored: Iterable[dict[str, Any]]) -> None:
    with _database(f"cannot write the data set to {out}") as database:
        database.execute(_sql("tasks") + _sql("files"))
        database.execute(_sql("add_tasks"), {"rows": [row.model_dump() for row in tasks]})
        for row in stored:
            database.execute(_sql("add_file"), row)
        for table, name in (("tasks", TASKS_FILE), ("files", FILES_FILE)):
            address = _address(out / name)
            (out / name).parent.mkdir(exist_ok=True)
            database.table(table).write_parquet(address)


def read_rows(path: Path) -> Iterator[dict[str, Any]]:
    with _database(f"cannot read {path}") as database:
        result = database.execute(_sql("rows"), {"pattern": glob.escape(_address(path))})
        columns = [column[0] for column in result.description or ()]
        for row in iter(result.fetchone, None):
            yield dict(zip(columns, row, strict=True))


def _address(path: Path) -> str:
    if re.search("[\udc80-\udcff]", address := str(path.absolute())):
        raise UnscathedError(f"{address}: the path of a data set must be UTF-8; rename the folder")
    return address


@contextmanager
def _database(failure: str) -> Iterator[duckdb.DuckDBPyConnection]:
    try:
        with duckdb.connect(config=_SETTINGS) as database:
            yield database
    except duckdb.Error as error:
        raise UnscathedError(f"{failure}: {error}") from error


def _sql(name: str) -> str:
    return (files(__package__) / "sql" / f"{name}.sql").read_text(encoding="utf-8")

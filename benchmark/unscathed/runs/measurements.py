"""Figures about Unscathed itself, which its benchmarks leave for the tables in the docs."""

import os
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from unscathed.runs.durable import write_whole
from unscathed_leaderboard.stored import read_fields, validated

FORMAT = 1
VARIABLE = "UNSCATHED_MEASUREMENTS"

Rows = dict[str, dict[str, int | float]]


class _Measurement(BaseModel):
    format: int = FORMAT
    rows: Rows


def read(folder: Path, name: str) -> Rows:
    file = folder / f"{name}.json"
    return validated(file, read_fields(file), _Measurement, FORMAT).rows


def record(name: str, row: str, figures: Mapping[str, int | float]) -> None:
    """Replaces that one row, and only if the variable names a folder to record in."""
    if folder := os.environ.get(VARIABLE):
        file = Path(folder, f"{name}.json")
        rounded = {key: round(figure, 4) for key, figure in figures.items()}
        rows = (read(file.parent, name) if file.exists() else {}) | {row: rounded}
        write_whole(file, _Measurement(rows=rows).model_dump_json(indent=1).encode() + b"\n")
